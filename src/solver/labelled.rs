//! The engine for a pair that has labels: it numbers each board, and asks about the nearest that matches the target.

use std::sync::Arc;

use super::Solver;
use crate::complete::Complete;
use crate::error::Error;
use crate::puzzle::{Board, Bounds, Colouring, Metric, Order};
use crate::search::{Estimate, Rigour, Searcher, Study, Watch};
use crate::table::Contents;

pub(super) struct Labelled<'a> {
    pub colouring: Colouring,
    pub metric: Metric,
    pub study: Arc<Study>,
    method: Method<'a>,
}

enum Method<'a> {
    /// One for each match.
    Lookups(&'a Complete),
    /// The study has taken it.
    Census,
    Search(Searcher<'a>),
}

impl Solver {
    pub(super) fn labelled(
        &self,
        start: &Board,
        target: &Board,
        rigour: Rigour,
    ) -> Result<Labelled<'_>, Error> {
        let (colouring, metric, shape) =
            (Colouring::new(start, target)?, self.tables.metric(), start.shape());
        let study = self.studies.of(&colouring.goal, metric);
        let method = if study.has_tiny_census() {
            study.census(&Watch::default())?;
            Method::Census
        } else {
            match self.tables.at_hand(shape)?.map(|table| &table.contents) {
                Some(Contents::Complete(table)) if study.has_few_targets() || !study.has_census() => {
                    Method::Lookups(table)
                }
                _ => {
                    let mut searcher = self.searcher(shape, rigour)?;
                    searcher.watch.unaided =
                        searcher.watch.unaided.filter(|_| study.lists_targets(&searcher));
                    Method::Search(searcher)
                }
            }
        };
        Ok(Labelled { colouring, metric, study, method })
    }
}

impl<'a> Labelled<'a> {
    pub fn searcher(&self) -> Option<&Searcher<'a>> {
        if let Method::Search(searcher) = &self.method { Some(searcher) } else { None }
    }

    /// The same, for an exact search with no budget.
    pub fn unbudgeted(self) -> Self {
        let method = match self.method {
            Method::Search(searcher) => Method::Search(searcher.unbudgeted()),
            other => other,
        };
        Self { method, ..self }
    }

    pub fn bounds(&self, start: &Board, known: Option<usize>) -> Result<Option<Bounds>, Error> {
        let start = self.colouring.numbered(start);
        let distance = match &self.method {
            Method::Search(searcher) => {
                return self
                    .study
                    .goal
                    .is_reached_from(&start)
                    .then(|| searcher.bounds(&start, &self.study, known))
                    .transpose();
            }
            Method::Census => {
                self.study.census(&Watch::default())?.and_then(|census| census.distance(&start))
            }
            Method::Lookups(table) => self.study.targets().iter().try_fold(None, |least, target| {
                Ok::<_, Error>(
                    table.distance(&start, target)?.map(usize::from).into_iter().chain(least).min(),
                )
            })?,
        };
        Ok(distance.map(Bounds::exactly))
    }

    pub fn distance_within(&self, start: &Board, most: usize) -> Result<Option<Option<usize>>, Error> {
        match self.searcher() {
            Some(searcher) => searcher.distance_within(&self.colouring.numbered(start), &self.study, most),
            None => Ok(Some(
                self.bounds(start, None)?.map(|bounds| bounds.most).filter(|&distance| distance <= most),
            )),
        }
    }

    /// With its own [`searcher`](Self::searcher).
    pub fn solve(
        &self,
        searcher: &Searcher<'_>,
        start: &Board,
        order: Order,
    ) -> Result<Option<Estimate>, Error> {
        let start = self.colouring.numbered(start);
        self.study
            .goal
            .is_reached_from(&start)
            .then(|| searcher.solve(&start, &self.study, order))
            .transpose()
    }

    pub fn contradiction(&self, start: &Board) -> Error {
        match &self.method {
            Method::Lookups(table) => {
                table.contradiction(&self.colouring.numbered(start), &self.study.targets()[0])
            }
            Method::Census => unreachable!("a census is not forged"),
            Method::Search(searcher) => searcher.contradiction(),
        }
    }
}
