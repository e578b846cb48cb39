//! Bytes that a long search reads at random.

use crate::error::Error;

/// On Linux they lie in huge pages where the system has some, so that reads do not also miss the TLB.
#[cfg(target_os = "linux")]
pub(crate) struct Resident(memmap2::MmapMut);
#[cfg(not(target_os = "linux"))]
pub(crate) struct Resident(Vec<u8>);

impl Resident {
    #[cfg(target_os = "linux")]
    pub fn copy(bytes: &[u8]) -> Result<Self, Error> {
        let mut map = memmap2::MmapMut::map_anon(bytes.len()).map_err(|_| Error::NoMemory)?;
        _ = map.advise(memmap2::Advice::HugePage);
        map.copy_from_slice(bytes);
        Ok(Self(map))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn copy(bytes: &[u8]) -> Result<Self, Error> {
        crate::memory::ensure_available(bytes.len()).map(|()| Self(bytes.into()))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}
