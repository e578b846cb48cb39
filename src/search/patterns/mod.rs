//! The 15-puzzle: exact distances for some of the tiles, and a search that their sum guides.
//!
//! Each pattern counts only the moves of its own tiles, so the distances of patterns that share no
//! tile add up to a lower bound.

mod batch;
mod estimate;
mod generate;
mod hops;
mod node;
mod space;
mod tier;
mod view;

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock};

use fearless_simd::Level;

pub(super) use self::node::Root;
use self::space::Pages;
use self::tier::Tier;
use self::view::Views;
use crate::error::{Error, Fault};
use crate::memory;
use crate::progress::{Progress, Report, Sink, unless_cancelled};
use crate::puzzle::Shape;
use crate::store::{Header, Kind, Store};
use crate::threads::all_cores;

/// One search touches thousands of blocks once each, so they are as small as a page of memory.
const BLOCK_LENGTH: usize = 1 << 12;

#[derive(Clone)]
pub(crate) struct Patterns {
    index: &'static Index,
    pub store: Arc<Store>,
    pub level: Level,
}

/// All that finds a state's bit in one tier's table.
struct Index {
    tier: &'static Tier,
    pages: Pages,
    /// For each place of the target's blank in a quarter.
    views: [Views; 4],
}

static SMALL: LazyLock<Index> = LazyLock::new(|| Index::new(&Tier::SMALL));
static LARGE: LazyLock<Index> = LazyLock::new(|| Index::new(&Tier::LARGE));

impl Index {
    fn new(tier: &'static Tier) -> Self {
        let views = std::array::from_fn(|goal| Views::new(tier, goal));
        Self { tier, pages: Pages::new(|tiles| tier.has_tiles(tiles)), views }
    }
}

impl Patterns {
    /// That of the large tier, which alone is kept in files.
    pub fn header() -> Header {
        tier_header(&Tier::LARGE)
    }

    /// The large tier, from a store with its header.
    pub fn new(store: Store) -> Self {
        Self::of(&LARGE, store)
    }

    fn of(index: &'static Index, store: Store) -> Self {
        Self { index, store: store.into(), level: Level::new() }
    }

    pub fn embedded() -> Self {
        #[cfg(target_family = "wasm")]
        let bits = generate::build_all(&Tier::SMALL, 1);
        #[cfg(not(target_family = "wasm"))]
        let bits: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/4x4.patterns"));
        Self::of(&SMALL, Store::in_memory(tier_header(&Tier::SMALL), bits))
    }

    pub fn generate() -> Self {
        Self::new(Store::in_memory(Self::header(), generate::build_all(&Tier::LARGE, all_cores().get())))
    }

    /// Builds the large tier, a pattern at a time.
    pub fn write(threads: NonZeroUsize, report: Report<'_>, sink: Sink<'_>) -> Result<(), Error> {
        build(&Tier::LARGE, threads, report, sink)
    }

    /// One bit cannot be proved by its neighbours, so this searches again and compares.
    pub fn verify(&self, threads: NonZeroUsize, report: Report<'_>) -> Result<(), Error> {
        let (body, mut offset) = (self.store.bytes(0..self.index.tier.bytes())?, 0);
        build(self.index.tier, threads, report, &mut |bits| {
            let wrong = bits.iter().zip(&body[offset..]).position(|(right, found)| right != found);
            let wrong = wrong.map(|byte| 8 * (offset + byte));
            offset += bits.len();
            wrong.map_or(Ok(()), |bit| Err(self.store.unsound(Fault::Value(bit))))
        })
    }

    pub fn entry_count(&self) -> u64 {
        self.index.tier.states()
    }

    /// The error for bits that pass their checksums, but contradict each other.
    #[cold]
    pub fn contradiction(&self) -> Error {
        self.store.unsound(Fault::Contradiction)
    }
}

fn tier_header(tier: &Tier) -> Header {
    Header {
        kind: Kind::Patterns,
        shape: Shape::FIFTEEN_PUZZLE,
        parts: tier.patterns.len(),
        block_length: BLOCK_LENGTH,
        length: tier.bytes(),
    }
}

fn build(tier: &Tier, threads: NonZeroUsize, report: Report<'_>, sink: Sink<'_>) -> Result<(), Error> {
    // A table and two levels of its size, with room for what the allocator keeps.
    memory::ensure_available(4 * tier.patterns.iter().map(|pattern| pattern.bytes()).max().unwrap_or(0))?;
    let mut progress = Progress { done: 0, total: tier.states() };
    for &pattern in tier.patterns {
        sink(&unless_cancelled(generate::build(pattern, threads.get(), |found| {
            progress.done += found as u64;
            report(progress)
        }))?)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
