//! The table of one pattern, as a search reads it.

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Bits<'a> {
    pub bytes: &'a [u8],
    pub page_bytes: usize,
}

impl<'a> Bits<'a> {
    /// The byte that has a state's bit. If it lies in a file, that must vouch for it before it is read.
    #[inline(always)]
    pub fn unchecked(&self, page: usize, rank: u16) -> &'a u8 {
        &self.bytes[page * self.page_bytes + usize::from(rank / 8)]
    }
}
