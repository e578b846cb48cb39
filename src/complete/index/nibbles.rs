/// Sixteen numbers below 16, in one register.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nibbles(u64);

impl Nibbles {
    pub const ZEROS: Self = Self(0);
    /// 0, 1, 2 and so on.
    pub const COUNTING: Self = Self(0xFEDC_BA98_7654_3210);

    #[inline]
    pub const fn get(self, place: usize) -> u8 {
        (self.0 >> (4 * place)) as u8 & 15
    }

    /// With `value` in a place that holds 0.
    #[inline]
    pub const fn with(self, place: usize, value: u8) -> Self {
        Self(self.0 | (value as u64) << (4 * place))
    }

    /// With the later numbers moved down over the one at `place`.
    #[inline]
    pub const fn without(self, place: usize) -> Self {
        let before = (1 << (4 * place)) - 1;
        Self((self.0 & before) | (self.0 >> 4 & !before))
    }

    /// With one less in every place after `place`, none of which holds 0.
    #[inline]
    pub const fn lowered_after(self, place: usize) -> Self {
        Self(self.0 - (0x1111_1111_1111_1110 << (4 * place)))
    }
}
