//! Interleaving within 16-byte blocks: the one step that `fearless_simd` does not offer.
//!
//! Its own interleave crosses blocks, which takes a wide vector more rounds and dearer shuffles.

use fearless_simd::prelude::*;

/// The bytes in a block, which is also the narrowest vector.
pub(super) const BLOCK: usize = 16;

/// In each block, the bytes of `a` and `b` in turn: those of the low halves, and of the high.
#[inline(always)]
pub(super) fn interleave<S: Simd>(simd: S, a: S::u8s, b: S::u8s) -> [S::u8s; 2] {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(halves) = x86::interleave(simd, a, b) {
        return halves;
    }
    assert_eq!(S::u8s::LEN, BLOCK, "{:?} needs its own interleave", simd.level());
    a.interleave(b).into()
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86 {
    #[cfg(target_arch = "x86")]
    use std::arch::x86::*;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512, kernel, u8x32, u8x64};

    /// `None` for a vector of one block. The slices cost nothing: they only name the width.
    #[inline(always)]
    pub(super) fn interleave<S: Simd>(simd: S, a: S::u8s, b: S::u8s) -> Option<[S::u8s; 2]> {
        let (a, b) = (a.as_slice(), b.as_slice());
        match S::u8s::LEN {
            32 => {
                let [low, high] = two_blocks(simd.level().as_avx2()?, a, b);
                Some([S::u8s::from_slice(simd, low.as_slice()), S::u8s::from_slice(simd, high.as_slice())])
            }
            64 => {
                let [low, high] = four_blocks(simd.level().as_avx512()?, a, b);
                Some([S::u8s::from_slice(simd, low.as_slice()), S::u8s::from_slice(simd, high.as_slice())])
            }
            _ => None,
        }
    }

    kernel!(
        #[inline(always)]
        fn two_blocks(simd: Avx2, a: &[u8], b: &[u8]) -> [u8x32<Avx2>; 2] {
            let (a, b) = (u8x32::from_slice(simd, a).into(), u8x32::from_slice(simd, b).into());
            [_mm256_unpacklo_epi8(a, b).simd_into(simd), _mm256_unpackhi_epi8(a, b).simd_into(simd)]
        }
    );

    kernel!(
        #[inline(always)]
        fn four_blocks(simd: Avx512, a: &[u8], b: &[u8]) -> [u8x64<Avx512>; 2] {
            let (a, b) = (u8x64::from_slice(simd, a).into(), u8x64::from_slice(simd, b).into());
            [_mm512_unpacklo_epi8(a, b).simd_into(simd), _mm512_unpackhi_epi8(a, b).simd_into(simd)]
        }
    );
}
