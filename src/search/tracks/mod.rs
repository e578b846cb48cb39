//! The table for 4x4 in the multi-tile metric, and a search that it guides.
//!
//! A *track* is a board with its blank anywhere in its row, or anywhere in its column: all that one push along that axis
//! leads between. Each board lies where two tracks meet, so a solution of n pushes is a chain of n tracks, rows and columns
//! in turn, from one of the start's to one of the target's.
//!
//! One push moves tiles of several patterns, so those would not add. Instead a [`Part`] paints the tiles in four colours,
//! and has the distance of every painted track from one goal. Each step of a chain changes that by exactly one, so bit 1
//! says which way. A goal is a row, outer or inner, and a column is a row of the transpose. So these serve any target.

mod part;
mod root;
mod view;
mod words;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use fearless_simd::Level;

use self::part::{Build, Part};
pub(super) use self::root::Root;
use self::words::Words;
use crate::error::{Error, Fault};
use crate::memory;
use crate::progress::{Progress, Report, Sink, unless_cancelled};
use crate::puzzle::Shape;
use crate::store::{Header, Kind, Store};
use crate::threads::{all_cores, share};

/// Those in a file: of some fifty for each kind of row, the four that did best together on random boards.
const PICTURES: [&str; 8] = [
    "ABBB/AADB/ADCC/DCC.",
    "AAAC/ACCB/DCDB/DBB.",
    "AABB/BBCC/ACCD/ADD.",
    "AACB/AACB/DCCB/DDB.",
    "AAAD/ABBD/CBB./CCCD",
    "ABBB/AACB/ADC./DDCC",
    "AABB/BBCC/ACC./ADDD",
    "AADB/CABB/CCA./CBDD",
];
/// The ways to paint four tiles in each of three colours, and three in the fourth.
const WORD_COUNT: usize = 1365 * 330 * 35;

static FIFTEEN: LazyLock<Parts> = LazyLock::new(|| Parts::new(&PICTURES));

/// Their words are anagrams.
struct Parts {
    parts: Vec<Part>,
    words: Words,
}

#[derive(Clone)]
pub(crate) struct Tracks {
    parts: &'static Parts,
    /// The parts, end to end.
    pub store: Arc<Store>,
    pub level: Level,
}

impl Tracks {
    /// WebAssembly has no files, and its package is smaller without the code for this one.
    pub const ARE_SERVED: bool = !cfg!(target_family = "wasm");

    pub const HEADER: Header = Header {
        kind: Kind::Tracks,
        shape: Shape::FIFTEEN_PUZZLE,
        parts: PICTURES.len(),
        block_length: Header::SEARCHED_BLOCK_LENGTH,
        length: PICTURES.len() * WORD_COUNT,
    };

    /// From a store with that header.
    pub fn new(store: Store) -> Self {
        Self { parts: &FIFTEEN, store: store.into(), level: Level::new() }
    }

    pub fn generate() -> Result<Self, Error> {
        Ok(Self::new(Store::in_memory(Self::HEADER, FIFTEEN.body(all_cores())?)))
    }

    pub fn write(threads: NonZeroUsize, report: Report<'_>, sink: Sink<'_>) -> Result<(), Error> {
        FIFTEEN.build(threads, report, sink)
    }

    pub fn verify(&self, threads: NonZeroUsize, report: Report<'_>) -> Result<(), Error> {
        self.store.compare(|sink| Self::write(threads, report, sink))
    }

    /// The error for bits that pass their checksums, but contradict each other.
    #[cold]
    pub fn contradiction(&self) -> Error {
        self.store.unsound(Fault::Contradiction)
    }
}

impl Parts {
    fn new(pictures: &[&str]) -> Self {
        let parts: Vec<Part> = pictures.iter().copied().map(Part::new).collect();
        Self { words: Words::like(&parts[0].word), parts }
    }

    fn body(&self, threads: NonZeroUsize) -> Result<Vec<u8>, Error> {
        let mut body = Vec::with_capacity(self.parts.len() * self.words.count);
        self.build(threads, &mut |_| ControlFlow::Continue(()), &mut |table| {
            body.extend(table);
            Ok(())
        })?;
        Ok(body)
    }

    /// Each thread has a part to itself. They keep step, so that this one can report.
    fn build(&self, threads: NonZeroUsize, report: Report<'_>, sink: Sink<'_>) -> Result<(), Error> {
        let lines = self.parts.iter().map(|part| part.shape.rows() + part.shape.cols()).sum::<usize>();
        let mut progress = Progress { done: 0, total: (lines * self.words.count) as u64 };
        for parts in self.parts.chunks(threads.get()) {
            memory::ensure_available(parts.len() * self.words.count * Build::BYTES_PER_WORD)?;
            let mut builds: Vec<Build<'_>> = parts.iter().map(|part| Build::new(part, &self.words)).collect();
            while let found @ 1.. = share(builds.iter_mut(), parts.len(), Build::advance) {
                progress.done += found as u64;
                unless_cancelled(report(progress))?;
            }
            builds.iter().try_for_each(|build| sink(&build.table))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
