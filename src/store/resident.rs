//! Bytes that a long search reads at random. In huge pages, its reads do not also miss the TLB.

/// Only Linux has such pages for the asking.
pub(crate) enum Resident {
    #[cfg(target_os = "linux")]
    Huge(memmap2::MmapMut),
    Plain(Vec<u8>),
}

impl Resident {
    /// A copy of `bytes` in huge pages, unless the system has none or refuses the memory.
    #[cfg(target_os = "linux")]
    pub fn copy(bytes: &[u8]) -> Option<Self> {
        let setting = std::fs::read_to_string("/sys/kernel/mm/transparent_hugepage/enabled").ok()?;
        let mut map =
            (!setting.contains("[never]")).then(|| memmap2::MmapMut::map_anon(bytes.len()))?.ok()?;
        map.advise(memmap2::Advice::HugePage).ok()?;
        map.copy_from_slice(bytes);
        Some(Self::Huge(map))
    }

    #[cfg(not(target_os = "linux"))]
    pub const fn copy(_: &[u8]) -> Option<Self> {
        None
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            #[cfg(target_os = "linux")]
            Self::Huge(map) => map,
            Self::Plain(bytes) => bytes,
        }
    }
}

impl From<Vec<u8>> for Resident {
    fn from(bytes: Vec<u8>) -> Self {
        Self::copy(&bytes).unwrap_or(Self::Plain(bytes))
    }
}
