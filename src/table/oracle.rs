//! The one place that chooses between a table and a search.

use std::ops::ControlFlow;

use super::{Table, Tables};
use crate::bounded::{Bounds, Estimate, Rigour, Searcher};
use crate::error::Error;
use crate::notation::{AnswerForm, Order};
use crate::progress::{Observer, SearchProgress, observer_of};
use crate::puzzle::{Board, Metric, Move, Shape};
use crate::solve::{Draw, Engine, Grade, Measure, Pairs, Rubric};
use crate::threads::Cores;

/// Answers at any size, as the methods of [`Table`] do. An unsolvable pair has `None`.
#[derive(Clone)]
pub struct Oracle<'t> {
    /// Those of the sizes that have one.
    pub tables: &'t Tables,
    /// It multiplies the work of a search that has no table.
    pub effort: u32,
    /// How much such a search must prove.
    pub rigour: Rigour,
    /// Whether such a search may also stand in for a table that is missing.
    stands_in: bool,
    /// Whether it also does for a table whose search is stopped.
    always_answers: bool,
    /// Those that a 4x4 search may use. Without them it has one thread.
    pub cores: Option<Cores>,
    observer: Option<Observer>,
}

impl<'t> Oracle<'t> {
    /// One for exact answers, at effort 1.
    pub const fn new(tables: &'t Tables) -> Self {
        // WebAssembly cannot be given the tables that it lacks.
        Self {
            tables,
            effort: 1,
            rigour: Rigour::Exact,
            stands_in: cfg!(target_family = "wasm"),
            always_answers: false,
            cores: None,
            observer: None,
        }
    }

    /// The same, for an estimate, which always answers.
    #[must_use]
    pub fn estimating(self) -> Self {
        Self { rigour: Rigour::Estimate, stands_in: true, always_answers: true, ..self }
    }

    /// As [`Table::observed`]. An estimate that is stopped gives its best so far.
    #[must_use]
    pub fn observed(
        &self,
        observer: impl Fn(SearchProgress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { observer: Some(observer_of(observer)), ..self.clone() }
    }

    /// What its distances count.
    pub const fn metric(&self) -> Metric {
        self.tables.metric
    }

    /// The table that serves `size`, or `None` if that is searched without one.
    #[inline]
    pub fn table(&self, size: Shape) -> Result<Option<&'t Table>, Error> {
        match size.has_table().then(|| self.tables.get(size)) {
            Some(Ok(table)) => Ok(Some(table)),
            Some(Err(error)) if self.stands_in && self.metric() == Metric::Single && is_absence(&error) => {
                Ok(None)
            }
            Some(Err(error)) => Err(error),
            None if self.metric() == Metric::Single => Ok(None),
            None => Err(Error::Limit {
                most: 12,
                what: "cells in the multi-tile metric: a larger board has only the single one",
            }),
        }
    }

    /// Whether an answer of this size may take long.
    #[inline]
    pub fn searches(&self, size: Shape) -> bool {
        match size.cells() {
            ..=9 => false,
            10..=12 => self.stands_in && matches!(self.table(size), Ok(None)),
            _ => true,
        }
    }

    /// The bounds meet, unless this is an estimate.
    #[inline]
    pub fn bounds(&self, start: &Board, target: &Board) -> Result<Option<Bounds>, Error> {
        self.ask(
            [start, target],
            |table, start, target| {
                Ok(table.distance(start, target)?.map(|moves| Bounds::exactly(moves.into())))
            },
            |searcher| match Measure::bounds(searcher, start, target, None)? {
                Some(open) if self.rigour == Rigour::Exact && open.distance().is_none() => {
                    Err(searcher.undecided(open))
                }
                bounds => Ok(bounds),
            },
        )
    }

    /// The first shortest solution in `order`, unless this is an estimate.
    #[inline]
    pub fn solve(&self, start: &Board, target: &Board, order: Order) -> Result<Option<Estimate>, Error> {
        let shortest = |moves: Vec<Move>| Estimate {
            bounds: Bounds::exactly(self.metric().moves(&moves).count()),
            moves,
        };
        self.ask(
            [start, target],
            |table, start, target| Ok(table.solve(start, target, order)?.map(shortest)),
            |searcher| start.reaches(target).then(|| searcher.solve(start, target, order)).transpose(),
        )
    }

    /// Gives `visit` each shortest solution in `order`, until it breaks. A search first makes sure of them all.
    pub fn solutions<B>(
        &self,
        start: &Board,
        target: &Board,
        order: Order,
        mut visit: impl FnMut(&[Move]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Error> {
        let mut searched = Vec::new();
        let flow = self.ask(
            [start, target],
            |table, start, target| {
                for moves in table.solutions(start, target, order)? {
                    if let stop @ ControlFlow::Break(_) = visit(&moves?) {
                        return Ok(stop);
                    }
                }
                Ok(ControlFlow::Continue(()))
            },
            |searcher| {
                each_solution(searcher, [start, target], order, |moves| searched.push(moves.to_vec()))
                    .map(ControlFlow::Continue)
            },
        )?;
        Ok(if flow.is_break() { flow } else { searched.iter().try_for_each(|moves| visit(moves)) })
    }

    /// The number of shortest solutions.
    pub fn count_solutions(&self, start: &Board, target: &Board) -> Result<u64, Error> {
        self.ask([start, target], Table::count_solutions, |searcher| {
            let mut count = 0;
            each_solution(searcher, [start, target], Order::default(), |_| count += 1).map(|()| count)
        })
    }

    /// The steps of each best first move, in `order`.
    pub fn next_slides(
        &self,
        start: &Board,
        target: &Board,
        order: Order,
    ) -> Result<Option<Vec<Vec<Move>>>, Error> {
        self.ask(
            [start, target],
            |table, start, target| table.next_slides(start, target, order),
            |searcher| {
                let mut firsts = Vec::new();
                each_solution(searcher, [start, target], order, |moves| {
                    firsts.extend(moves.first().copied().filter(|first| firsts.last() != Some(first)))
                })?;
                Ok(start.reaches(target).then(|| firsts.into_iter().map(|step| vec![step]).collect()))
            },
        )
    }

    /// Grades an `answer`, or the lack of one. It fails for a number that it can neither prove nor refute, and unless
    /// this is an estimate, for a solution that it can neither prove shortest nor beat.
    pub fn check(
        &self,
        start: &Board,
        target: &Board,
        answer: Option<&str>,
        rubric: &Rubric,
    ) -> Result<Grade, Error> {
        self.ask(
            [start, target],
            |table, _, _| table.engine.check(start, target, answer, rubric),
            |searcher| {
                let grade = searcher.check(start, target, answer, rubric)?;
                let is_too_long = rubric.most_moves.is_some_and(|most| grade.played() > Some(most));
                match (grade.doubt().filter(|_| !is_too_long), self.rigour, rubric.form) {
                    (Some(open), Rigour::Exact, _) => Err(searcher.undecided(open)),
                    (Some(_), _, AnswerForm::Distance) => {
                        Self { rigour: Rigour::Exact, ..self.clone() }.check(start, target, answer, rubric)
                    }
                    _ => Ok(grade),
                }
            },
        )
    }

    /// Random pairs. They depend on no effort, and a uniform draw needs no table.
    pub fn scramble(&self, draw: &Draw) -> Result<Pairs<'t>, Error> {
        match (
            Some(draw.size).filter(|shape| shape.has_table()),
            Self { stands_in: false, ..self.clone() }.table(draw.size),
        ) {
            (Some(_), Err(error)) if draw.is_uniform() && is_absence(&error) => draw.uniform(),
            (_, Err(error)) => Err(error),
            _ if draw.is_uniform() => draw.uniform(),
            (Some(Shape::FIFTEEN_PUZZLE), Ok(Some(table))) => {
                self.watching(table, |table| draw.searched_by(&table.engine))
            }
            (Some(shape), Ok(Some(table))) => draw.by(&table.engine, shape),
            _ => draw.searched(&Searcher::new(u32::MAX, Rigour::Exact, self.observer.as_ref())),
        }
    }

    #[inline(always)]
    fn ask<T>(
        &self,
        [start, target]: [&Board; 2],
        on_table: impl FnOnce(&Table, &Board, &Board) -> Result<T, Error>,
        by_search: impl FnOnce(&Searcher<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if start.shape() != target.shape() {
            return Err(Error::ShapeMismatch { start: start.shape(), target: target.shape() });
        }
        if let Some(table) = self.table(start.shape())? {
            return match self.watching(table, |table| on_table(table, start, target)) {
                // The least effort takes only a moment more, and gives a far better solution than none.
                Err(Error::Cancelled) if self.always_answers && self.rigour == Rigour::Estimate => {
                    by_search(&Searcher::new(self.effort.min(1), Rigour::Estimate, None))
                }
                answer => answer,
            };
        }
        // Where a table would have had the answer, an exact search goes on until it has it too.
        let is_owed = self.rigour == Rigour::Exact && self.effort > 0 && start.shape().has_table();
        by_search(&Searcher::new(
            if is_owed { u32::MAX } else { self.effort },
            self.rigour,
            self.observer.as_ref(),
        ))
    }

    /// Runs `job` on `table`, whose searches then have this oracle's observer and cores.
    #[inline(always)]
    fn watching<T>(&self, table: &Table, job: impl FnOnce(&Table) -> T) -> T {
        let watched = match &table.engine {
            Engine::Patterns(patterns) => {
                let mut patterns = patterns.clone();
                (patterns.observer, patterns.cores) =
                    (self.observer.clone().or(patterns.observer), self.cores.clone());
                Some(Table { engine: Engine::Patterns(patterns) })
            }
            Engine::Complete(_) => None,
        };
        job(watched.as_ref().unwrap_or(table))
    }
}

fn each_solution(
    searcher: &Searcher<'_>,
    [start, target]: [&Board; 2],
    order: Order,
    visit: impl FnMut(&[Move]),
) -> Result<(), Error> {
    if start.reaches(target) { searcher.solutions(start, target, order, visit) } else { Ok(()) }
}

/// Whether `error` says that a size of 10 or 12 cells has no table at hand, and not that one is damaged.
fn is_absence(error: &Error) -> bool {
    match error {
        Error::WrongTable { board, .. } => matches!(board.cells(), 10 | 12),
        Error::Read { path, .. } => !path.exists(),
        _ => matches!(error, Error::Missing { .. } | Error::NoFolder | Error::Limit { .. }),
    }
}
