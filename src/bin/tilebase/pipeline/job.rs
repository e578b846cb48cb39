//! What the record loop is given to do, and what that comes to.

use anyhow::{Result, ensure};
use tilebase::{Bounds, Solver};

use crate::input::{Case, KeptValues};
use crate::meter::Meter;
use crate::output::{Sheet, Value};

/// What to do with each record.
pub trait Job: Send + Sync {
    fn sheet(&self) -> &Sheet;

    /// Writes nothing if it fails.
    fn answer(&self, solver: &Solver, case: &Case<'_>, output: &mut Output) -> Result<()>;

    /// Whether a record whose distance is known comes to that and nothing else.
    fn is_bare(&self) -> bool {
        false
    }

    /// The fields that hold the place of a bad record.
    fn error_row<'a>(&self, failure: Failure<'a>) -> Vec<Value<'a>>;

    /// Whether each record is to have a [meter](Output::meter).
    fn is_timed(&self) -> bool {
        false
    }

    /// Whether it goes on when nobody reads its output any more.
    fn outlasts_its_reader(&self) -> bool {
        false
    }
}

/// A bad record, and whatever is known of it.
pub struct Failure<'a> {
    pub fault: &'a str,
    pub case: Option<Case<'a>>,
    pub bounds: Option<Bounds>,
    pub meter: Option<Meter>,
}

impl<'a> Failure<'a> {
    /// The fields `start`, `target`, `distance`, `least` and `most`.
    pub fn values(&self) -> [Value<'a>; 5] {
        let [start, target] =
            self.case.map_or([Value::Missing; 2], |case| [case.start, case.target].map(Value::Board));
        let [least, most] = self.bounds.map_or([None; 2], |Bounds { least, most }| [Some(least), Some(most)]);
        [start, target, Value::Missing, Value::count(least), Value::count(most)]
    }
}

/// What some records come to.
#[derive(Default)]
pub struct Output {
    pub bytes: Vec<u8>,
    pub tally: Tally,
    /// That of the record under way.
    pub meter: Option<Meter>,
    /// What is said of a record, such as why it is bad, and where its row ends in `bytes`.
    pub(super) remarks: Vec<(usize, String)>,
    /// How many of them come before the first row that got an apostrophe.
    pub(super) apostrophe: Option<usize>,
    /// What ends the job, after `bytes`.
    pub(super) failure: Option<anyhow::Error>,
}

impl Output {
    pub(super) fn of(write: impl FnOnce(&mut Self) -> Result<()>) -> Self {
        let mut output = Self::default();
        Self { failure: write(&mut output).err(), ..output }
    }

    /// Has `message` follow the last row, on stderr.
    pub fn remark(&mut self, message: String) {
        self.remarks.push((self.bytes.len(), message));
    }

    pub fn row(&mut self, sheet: &Sheet, kept: KeptValues<'_>, values: &[Value<'_>]) {
        if sheet.row(&mut self.bytes, kept, values) {
            self.apostrophe.get_or_insert(self.remarks.len());
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub bad: u64,
    /// The good records, in whatever classes the job has.
    pub classes: [u64; 4],
    /// Those of them that pass, for a job that grades.
    pub passed: u64,
}

impl Tally {
    pub(super) fn add(&mut self, other: Self) {
        (self.bad, self.passed) = (self.bad + other.bad, self.passed + other.passed);
        self.classes = std::array::from_fn(|class| self.classes[class] + other.classes[class]);
    }

    pub fn ensure_none_bad(&self) -> Result<()> {
        ensure!(self.bad == 0, "bad records: {}", self.bad);
        Ok(())
    }
}
