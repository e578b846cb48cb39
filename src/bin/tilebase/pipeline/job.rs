//! What the record loop is given to do, and what that comes to.

use anyhow::{Result, ensure};
use tilebase::Solver;

use crate::input::{Case, KeptValues};
use crate::meter::Meter;
use crate::output::{Field, Sheet, Value};

/// What to do with each record.
pub trait Job: Send + Sync {
    fn sheet(&self) -> &Sheet;

    /// Writes nothing if it fails.
    fn answer(&self, solver: &Solver, case: &Case<'_>, output: &mut Output) -> Result<()>;

    /// Whether a record whose distance is known comes to that and nothing else.
    fn is_bare(&self) -> bool {
        false
    }

    /// Whether each record is to have a [`Meter`].
    fn is_timed(&self) -> bool {
        false
    }

    /// Whether it goes on when nobody reads its output any more.
    fn outlasts_its_reader(&self) -> bool {
        false
    }
}

/// What some records come to.
#[derive(Default)]
pub struct Output {
    pub bytes: Vec<u8>,
    pub tally: Tally,
    /// That of the record under way.
    pub(super) meter: Option<Meter>,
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

    /// Writes a row, with the `value` of each field but those of the meter.
    #[inline]
    pub fn row<'a>(&mut self, sheet: &Sheet, kept: KeptValues<'_>, value: impl Fn(Field) -> Value<'a>) {
        let value = |field: Field| match (field, &self.meter) {
            (Field::Nodes, Some(meter)) => Value::Count(meter.nodes()),
            (Field::Seconds, Some(meter)) => Value::Seconds(meter.seconds()),
            _ => value(field),
        };
        if sheet.row(&mut self.bytes, kept, value) {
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
