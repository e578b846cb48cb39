//! The job of `check`: a verdict on someone's solution.

use std::io::Write;

use anyhow::Result;
use tilebase::internal::text::Blank;
use tilebase::{AnswerForm, Bounds, Error, Grade, Notation, Pattern, Rubric, Solver, Verdict, Wanted};

use crate::input::Case;
use crate::output::{Field, Format, IN_MEMORY, Sheet, Shown, Value};
use crate::pipeline::{Job, Output};
use crate::watch::GaveUp;

/// The classes of the tally.
pub const VERDICTS: [Verdict; 4] = [Verdict::Optimal, Verdict::Solved, Verdict::Unsolved, Verdict::Illegal];

pub struct Grades {
    pub sheet: Sheet,
    judge: Judge,
}

/// Where an answer is, and what passes.
pub struct Judge {
    pub rubric: Rubric<'static>,
    /// What finds the answer in a reply.
    pub pattern: Option<Pattern>,
    /// That of any boards in an answer.
    pub blank: Blank,
}

impl Judge {
    /// The grade of a reply, and its reason.
    fn grade(&self, solver: &Solver, case: &Case<'_>) -> Result<(Grade, String)> {
        let found = self.pattern.as_ref().zip(case.moves).map(|(pattern, reply)| pattern.last(reply));
        let answer = found.as_ref().map_or(case.moves, Option::as_deref);
        let is_any_form = matches!(self.rubric.form, AnswerForm::Moves(Notation::Any | Notation::AnyTile));
        let blank = if is_any_form { self.blank } else { Blank::default() };
        let ([start, target], answer) = (&case.boards(), answer.map(|answer| blank.respell_str(answer)));
        let grade = match (solver.grade(start, target, answer.as_deref(), self.rubric), self.rubric.form) {
            (Err(error @ Error::Undecided { .. }), AnswerForm::Distance) => {
                return Err(GaveUp::Unproved(error).into());
            }
            (Err(error @ Error::Undecided { .. }), _) => return Err(GaveUp::Ungraded(error).into()),
            (grade, _) => grade?,
        };
        let reason = match found {
            Some(None) => "the answer is missing: nothing in the reply matches --extract".into(),
            _ => grade.reason(),
        };
        let number = answer.and_then(|answer| answer.trim().parse().ok());
        if let Some(number) = number.filter(|_| is_any_form && grade.verdict() > Verdict::Solved)
            && solver.bounds(start, target)? == Some(Bounds::exactly(number))
        {
            return Ok((
                grade,
                format!("{reason}; {number} is the distance, which --notation distance takes as an answer"),
            ));
        }
        Ok((grade, reason))
    }
}

impl Grades {
    pub fn new(format: Format, mut judge: Judge, shown: Shown, has_details: bool) -> Self {
        judge.rubric.wanted = match format {
            Format::Text => Wanted::Reason,
            _ if has_details => Wanted::All,
            _ => Wanted::Distance,
        };
        let fields = shown.fields(&[
            (&[Field::Verdict, Field::Reason], true),
            (&[Field::Played, Field::Wasted, Field::Remaining, Field::Mistake, Field::Fault], has_details),
            (&[Field::Passed], judge.rubric.most_moves.is_some()),
        ]);
        Self { sheet: Sheet::new(format, fields), judge }
    }
}

impl Job for Grades {
    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn answer(&self, solver: &Solver, case: &Case<'_>, output: &mut Output) -> Result<()> {
        let (grade, reason) = self.judge.grade(solver, case)?;
        output.tally.passed += u64::from(grade.passes());
        let class = VERDICTS.iter().position(|&verdict| verdict == grade.verdict());
        output.tally.classes[class.unwrap_or(VERDICTS.len() - 1)] += 1;
        if self.sheet.format() == Format::Text {
            writeln!(output.bytes, "{}: {reason}", grade.verdict()).expect(IN_MEMORY);
            return Ok(());
        }
        let (verdict, fault) = (grade.verdict().to_string(), grade.fault().map(|fault| fault.to_string()));
        let bounds = grade.least().zip(grade.most()).map(|(least, most)| Bounds { least, most });
        output.row(&self.sheet, case.kept, |field| match field {
            Field::Verdict => Value::Text(&verdict),
            Field::Reason => Value::Text(&reason),
            Field::Played => Value::count(grade.played()),
            Field::Wasted => Value::count(grade.wasted()),
            Field::Remaining => Value::count(grade.remaining()),
            Field::Mistake => Value::count(grade.mistake()),
            Field::Fault => fault.as_deref().map_or(Value::Missing, Value::Text),
            Field::Passed => Value::Flag(grade.passes()),
            _ => Value::of_pair(field, [case.start, case.target], bounds),
        });
        Ok(())
    }

    /// The exit status is the verdict on every record.
    fn outlasts_its_reader(&self) -> bool {
        true
    }
}
