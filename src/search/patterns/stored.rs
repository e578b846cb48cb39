//! The tiers that are tables: the large ones, and the small one of 4x4.

use std::num::NonZeroUsize;

use super::index::Index;
use super::{Patterns, generate};
use crate::error::Error;
use crate::memory;
use crate::progress::{Progress, Report, Sink, unless_cancelled};
use crate::puzzle::Shape;
use crate::store::{Header, Kind, Store};
use crate::threads::all_cores;

/// The functions that take a shape need one of 13 to 25 cells.
impl Patterns {
    /// That of the large tier, which alone is kept in files.
    pub fn header(shape: Shape) -> Header {
        header(large(shape))
    }

    /// The large tier, from a store with its header.
    pub fn new(store: Store) -> Self {
        Self::of(large(store.header().shape), Some(store))
    }

    /// The memory that [`embedded`](Self::embedded) needs. Only WebAssembly builds the tier as it runs.
    pub fn embedded_memory() -> usize {
        let index = Index::of(Shape::FIFTEEN_PUZZLE, false).filter(|_| cfg!(target_family = "wasm"));
        index.map_or(0, |index| 2 * index.bytes() + most_memory(index))
    }

    pub fn embedded() -> Self {
        let index = Index::of(Shape::FIFTEEN_PUZZLE, false).expect("it has a plan");
        #[cfg(target_family = "wasm")]
        let bits = generate::build_all(&index.tier, index.pages(), 1);
        #[cfg(not(target_family = "wasm"))]
        let bits: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/4x4.patterns"));
        Self::of(index, Some(Store::in_memory(header(index), bits)))
    }

    pub fn generate(shape: Shape) -> Self {
        let index = large(shape);
        Self::new(Store::in_memory(
            header(index),
            generate::build_all(&index.tier, index.pages(), all_cores().get()),
        ))
    }

    /// Builds the large tier, a pattern at a time.
    pub fn write(
        shape: Shape,
        threads: NonZeroUsize,
        report: Report<'_>,
        sink: Sink<'_>,
    ) -> Result<(), Error> {
        build(large(shape), threads, report, sink)
    }

    pub fn store(&self) -> &Store {
        self.store.as_ref().expect("a tier that is built here is neither a table nor forged")
    }

    pub fn verify(&self, threads: NonZeroUsize, report: Report<'_>) -> Result<(), Error> {
        self.store().compare(|sink| build(self.index, threads, report, sink))
    }

    pub fn entry_count(&self) -> u64 {
        self.index.states()
    }
}

fn large(shape: Shape) -> &'static Index {
    Index::of(shape, true).expect("every shape of 13 to 25 cells has a plan")
}

fn header(index: &Index) -> Header {
    let (shape, parts) = (index.tier.geometry.shape, index.tier.patterns.len());
    Header {
        kind: Kind::Patterns,
        shape,
        parts,
        block_length: Header::SEARCHED_BLOCK_LENGTH,
        length: index.bytes(),
    }
}

/// That of building any one pattern.
fn most_memory(index: &Index) -> usize {
    index.tier.patterns.iter().map(|&pattern| generate::memory(pattern, index.pages())).max().unwrap_or(0)
}

fn build(index: &Index, threads: NonZeroUsize, report: Report<'_>, sink: Sink<'_>) -> Result<(), Error> {
    let (patterns, pages) = (&index.tier.patterns, index.pages());
    memory::ensure_available(most_memory(index))?;
    let mut progress = Progress { done: 0, total: index.states() };
    for &pattern in patterns {
        sink(&unless_cancelled(generate::build(pattern, pages, threads.get(), |found| {
            progress.done += found as u64;
            report(progress)
        }))?)?;
    }
    Ok(())
}
