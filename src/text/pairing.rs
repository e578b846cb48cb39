//! From blocks to records: which board is the start, and which its target.

use super::block::Block;
use super::error::{Cause, Halt, Placed, Problem, Read};
use super::names::Role;
use super::options::{Lone, Options};
use crate::notation::Goal;
use crate::{Grid, Size};

/// A record, as a grammar reads it.
pub struct Record {
    pub start: Grid,
    pub target: Grid,
    /// Someone's solution, if it was asked for and is there.
    pub moves: Option<String>,
    /// The line that it starts on.
    pub line: u64,
}

/// How boards make records. The first record fixes it for the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// A board is a record, with the target given.
    Singles,
    /// A start and its target share a line.
    OneLine,
    /// One board follows the other.
    TwoLines,
}

/// Where a block stands, and what stands above it.
#[derive(Clone, Copy)]
pub struct Heading {
    pub line: u64,
    pub label: Option<Role>,
    /// From a size line.
    pub size: Option<Size>,
}

#[derive(Clone, Default)]
pub struct Pairing {
    pub arrangement: Option<Arrangement>,
    /// Whether a target has had a label, so that every board must.
    pub is_labelled: bool,
    /// Whether a sound pair has stood on one line. A bad first line may have been two, joined.
    has_line_pair: bool,
    /// The board that waits for the other of its pair.
    half: Option<(Result<Grid, Problem>, Heading)>,
}

impl Pairing {
    /// Whether another sound record would teach nothing.
    pub fn is_settled(&self) -> bool {
        let is_proven = |arrangement: Arrangement| arrangement != Arrangement::OneLine || self.has_line_pair;
        !self.is_labelled && self.half.is_none() && self.arrangement.is_some_and(is_proven)
    }

    /// The heading of the board that waits, if a pair is half read.
    pub fn waiting(&self) -> Option<Heading> {
        self.half.as_ref().map(|(_, heading)| *heading)
    }

    /// The fault of the board that waits, which comes before any that stops the reading.
    pub fn earlier_problem(&mut self) -> Option<Problem> {
        self.half.take()?.0.err()
    }

    pub fn add(&mut self, block: Block, heading: Heading, options: &Options<'_>) -> Read<Option<Record>> {
        let Heading { line, label, .. } = heading;
        self.is_labelled |= label == Some(Role::Target);
        let arrangement = *self.arrangement.get_or_insert(match block {
            _ if options.target.is_some() => Arrangement::Singles,
            Block::Pair(_) => Arrangement::OneLine,
            Block::Board(_) => Arrangement::TwoLines,
        });
        if self.is_labelled
            && let Some(bare) =
                [self.waiting(), Some(heading)].iter().flatten().find(|heading| heading.label.is_none())
        {
            return Err(Cause::Unlabelled.stop(bare.line));
        }
        let instead = |pair: Result<_, Problem>, cause: Cause| pair.err().unwrap_or_else(|| cause.at(line));
        match (arrangement, block) {
            (_, Block::Pair(pair)) if self.is_labelled => {
                Err(Halt::Stop(instead(pair, Cause::PairAmongBoards)))
            }
            (Arrangement::OneLine, Block::Pair(pair)) => {
                let (start, target) = pair.map_err(Halt::Spoiled)?;
                self.has_line_pair = true;
                Ok(Some(Record { start, target, moves: None, line }))
            }
            (Arrangement::OneLine, Block::Board(_)) if !self.has_line_pair => Err(Cause::HalfPair.stop(line)),
            (Arrangement::OneLine, Block::Board(board)) => record(board, Err(Cause::HalfPair.at(line)), line),
            (Arrangement::Singles, Block::Board(_)) if label == Some(Role::Target) => Ok(None),
            (Arrangement::Singles, Block::Board(start)) => {
                record(start, Ok(options.target.cloned().unwrap_or_default()), line)
            }
            (Arrangement::Singles, Block::Pair(pair)) => {
                Err(Halt::Spoiled(instead(pair, Cause::PairUnderTarget)))
            }
            (Arrangement::TwoLines, Block::Pair(pair)) => {
                Err(Halt::Stop(instead(pair, Cause::PairAmongBoards)))
            }
            (Arrangement::TwoLines, Block::Board(board)) => self.add_half(board, heading),
        }
    }

    /// Even a bad board takes its partner, which would else shift every later pair.
    fn add_half(&mut self, board: Result<Grid, Problem>, heading: Heading) -> Read<Option<Record>> {
        let Some((first, Heading { line, label, .. })) = self.half.take() else {
            self.half = Some((board, heading));
            return Ok(None);
        };
        match (label.unwrap_or(Role::Start), heading.label.unwrap_or(Role::Target)) {
            (Role::Start, Role::Target) => record(first, board.map(Goal::Grid), line),
            (Role::Target, Role::Start) => record(board, first.map(Goal::Grid), line),
            (Role::Target, _) => Err(Cause::NoStart.stop(line)),
            _ => Err(Halt::Stop(first.err().unwrap_or_else(|| Cause::NoTarget.at(line)))),
        }
    }

    /// At the end of the input, the record of a board that still waits.
    pub fn finish(&mut self, options: &Options<'_>) -> Read<Option<Record>> {
        match self.half.take() {
            None => Ok(None),
            Some((board, Heading { line, .. })) if options.lone == Lone::Itself => {
                record(board.clone(), board.map(Goal::Grid), line)
            }
            Some((_, Heading { line, label: Some(Role::Target), .. })) => Err(Cause::NoStart.spoil(line)),
            Some((start, Heading { line, .. })) => record(
                start,
                (options.lone == Lone::Start).then(Goal::default).ok_or_else(|| Cause::NoTarget.at(line)),
                line,
            ),
        }
    }
}

fn record(start: Result<Grid, Problem>, target: Result<Goal, Problem>, line: u64) -> Read<Option<Record>> {
    let (start, target) = (start.map_err(Halt::Spoiled)?, target.map_err(Halt::Spoiled)?);
    let target = target.grid(start.size()).map_err(|error| Cause::Board(error).spoil(line))?;
    Ok(Some(Record { start, target, moves: None, line }))
}
