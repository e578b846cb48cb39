//! Pruning paths that reach a board which another reaches as cheaply.
//!
//! Many short paths lead to the same board, as `druldr` and `rdlurd` do. An automaton reads a path step by step, and forbids
//! the step that completes a stretch for which there is a shorter one, or one as short that comes earlier in the order
//! of directions. The first shortest solution in that order has no such stretch, so it is never lost. Others are.

#[cfg(target_family = "wasm")]
mod machine;

use std::borrow::Cow;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::error::Error;
use crate::memory;
use crate::puzzle::Order;

/// It knows a direction by its rank in the search's order.
pub(crate) struct Pruner(Cow<'static, [[[u8; 2]; 4]]>);

const BYTES_TO_BUILD: usize = 36 << 20;

static FULL: LazyLock<Pruner> = LazyLock::new(|| {
    #[cfg(target_family = "wasm")]
    let states = machine::build(machine::LONGEST);
    // With another automaton, a budget would reach other bounds than it does on the host that built this.
    #[cfg(target_family = "wasm")]
    assert!(machine::fingerprint(&states) == env!("PRUNER_FINGERPRINT"));
    #[cfg(not(target_family = "wasm"))]
    let states = include_bytes!(concat!(env!("OUT_DIR"), "/pruner")).as_chunks().0.as_chunks().0;
    Pruner(states.into())
});

impl Pruner {
    /// The state of an empty path.
    pub const START: u16 = 0;

    /// Fails if WebAssembly has yet to build the automaton, and has not the memory.
    pub fn ensure_room() -> Result<(), Error> {
        static HAS_HAD_ROOM: AtomicBool = AtomicBool::new(!cfg!(target_family = "wasm"));
        if !HAS_HAD_ROOM.load(Relaxed) {
            memory::ensure_available(BYTES_TO_BUILD)?;
            LazyLock::force(&FULL);
            HAS_HAD_ROOM.store(true, Relaxed);
        }
        Ok(())
    }

    /// Whether there is a full automaton for `order`: turned or mirrored, the board must have it as `dlru`.
    pub fn serves(order: Order) -> bool {
        order.moves()[0].opposite() == order.moves()[3]
    }

    /// One that keeps the first shortest solution in `order`.
    pub fn for_first(order: Order) -> Self {
        if Self::serves(order) { Self(Cow::Borrowed(&FULL.0)) } else { Self::for_all(order) }
    }

    /// One that keeps every shortest solution. It forbids only a step that undoes the last.
    fn for_all(order: Order) -> Self {
        let steps = order.moves();
        let next = |last: Option<usize>| {
            [0, 1, 2, 3].map(|rank| {
                let undoes = last.is_some_and(|last| steps[last].opposite() == steps[rank]);
                (if undoes { 0 } else { rank as u16 + 1 }).to_le_bytes()
            })
        };
        Self([None, Some(0), Some(1), Some(2), Some(3)].map(next).to_vec().into())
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
