//! Pruning paths that reach a board which another reaches as cheaply.
//!
//! Many short paths lead to the same board, as `druldr` and `rdlurd` do. An automaton reads a path step by step, and forbids
//! the step that completes a stretch for which there is a shorter one, or one as short that comes earlier in the order
//! of directions. The first shortest solution in that order has no such stretch, so it is never lost. Others are.

#[cfg(target_family = "wasm")]
mod machine;

use crate::error::Error;
use crate::puzzle::Order;

/// It knows a direction by its rank in the search's order.
#[derive(Clone, Copy)]
pub(crate) struct Pruner(&'static [[[u8; 2]; 4]]);

impl Pruner {
    /// The state of an empty path.
    pub const START: u16 = 0;

    /// One that keeps the first shortest solution in `order`. Turned or mirrored, the orders are of three kinds, by where
    /// the opposite of their first direction comes.
    pub fn new(order: Order) -> Result<Self, Error> {
        let [first, later @ ..] = order.moves();
        Self::of_kind(later.iter().take_while(|&&step| step != first.opposite()).count())
    }

    #[cfg(not(target_family = "wasm"))]
    fn of_kind(kind: usize) -> Result<Self, Error> {
        static ALL: [&[u8]; 3] = [
            include_bytes!(concat!(env!("OUT_DIR"), "/pruner.0")),
            include_bytes!(concat!(env!("OUT_DIR"), "/pruner.1")),
            include_bytes!(concat!(env!("OUT_DIR"), "/pruner.2")),
        ];
        Ok(Self(ALL[kind].as_chunks().0.as_chunks().0))
    }

    /// Each is built on first use, which keeps the package small.
    #[cfg(target_family = "wasm")]
    fn of_kind(kind: usize) -> Result<Self, Error> {
        const BYTES_TO_BUILD: usize = 36 << 20;
        static ALL: [std::sync::OnceLock<machine::States>; 3] = [const { std::sync::OnceLock::new() }; 3];
        if ALL[kind].get().is_none() {
            crate::memory::ensure_available(BYTES_TO_BUILD)?;
        }
        Ok(Self(crate::threads::made_once::<machine::States>(&ALL[kind], || {
            let states = machine::build(kind);
            // With another automaton, a budget would reach other bounds than it does on the host that built this.
            assert!(env!("PRUNER_FINGERPRINTS").split(',').nth(kind) == Some(&machine::fingerprint(&states)));
            states
        })))
    }

    #[inline(always)]
    pub fn prefetch(&self, state: u16) {
        crate::store::prefetch(&self.0[usize::from(state)]);
    }

    /// For each direction: the state after it, or 0 if it is forbidden.
    #[inline(always)]
    pub fn next(&self, state: u16) -> [u16; 4] {
        self.0[usize::from(state)].map(u16::from_le_bytes)
    }
}

#[cfg(test)]
mod tests;
