//! From blocks to records: which board is the start, and which its target.

use super::block::Block;
use super::error::{Cause, Halt, Placed, Problem, Read};
use super::names::Role;
use super::options::{Lone, Options};
use crate::notation::Target;
use crate::{Board, Shape};

/// A record, as a grammar reads it.
#[derive(Clone)]
pub struct Record {
    pub start: Board,
    pub target: Board,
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
    pub size: Option<Shape>,
    /// Whether a count above says how many cases there are.
    pub is_counted: bool,
    /// Whether a target's label comes next. It is looked for only among single boards.
    pub precedes_target: bool,
}

#[derive(Clone, Default)]
pub struct Pairing {
    pub arrangement: Option<Arrangement>,
    /// Whether a target has had a label, so that every board must.
    is_labelled: bool,
    /// Whether a sound pair has stood on one line. A bad first line may have been two, joined.
    pub has_line_pair: bool,
    /// The board that waits for the other of its pair.
    half: Option<(Result<Target, Problem>, Heading)>,
    /// The first pair, while it may as well be two single boards.
    held: Option<Held>,
    /// Whether the last record was made of a board with no partner.
    pub ended_alone: bool,
}

#[derive(Clone)]
struct Held {
    record: Result<Record, Problem>,
    /// Those of its two boards.
    lines: [u64; 2],
}

impl Pairing {
    /// Whether another sound record would teach nothing.
    pub fn is_settled(&self) -> bool {
        let is_proven = |arrangement: Arrangement| arrangement != Arrangement::OneLine || self.has_line_pair;
        !self.is_labelled
            && self.half.is_none()
            && self.held.is_none()
            && self.arrangement.is_some_and(is_proven)
    }

    /// The heading of the board that waits, if a pair is half read.
    pub fn waiting(&self) -> Option<Heading> {
        self.half.as_ref().map(|(_, heading)| *heading)
    }

    /// The fault of what waits, which comes before any that stops the reading.
    pub fn earlier_problem(&mut self) -> Option<Problem> {
        self.held.take().and_then(|held| held.record.err()).or_else(|| self.half.take()?.0.err())
    }

    pub fn add(&mut self, block: Block, heading: Heading, options: &Options<'_>) -> Read<Option<Record>> {
        let Heading { line, label, .. } = heading;
        self.is_labelled |= label == Some(Role::Target);
        let arrangement = *self.arrangement.get_or_insert(match block {
            _ if options.has_singles() => Arrangement::Singles,
            Block::Pair(_) => Arrangement::OneLine,
            Block::Board(_) | Block::Name(_) => Arrangement::TwoLines,
        });
        if let Some(Held { record, lines: [start, target] }) = self.held.take_if(|_| !heading.is_counted) {
            let doubt = Cause::PairsOrSingles { start, target };
            return Err(match record {
                Ok(_) => doubt.stop(line),
                Err(earlier) => Halt::Stop(earlier).with_hint(Some(doubt.to_string())),
            });
        }
        if self.is_labelled
            && let Some(bare) =
                [self.waiting(), Some(heading)].iter().flatten().find(|heading| heading.label.is_none())
        {
            return Err(Cause::Unlabelled.stop(bare.line));
        }
        let is_single = self.half.is_none() && label != Some(Role::Target) && !heading.precedes_target;
        let record = match (arrangement, block) {
            (_, Block::Pair(pair)) if self.is_labelled || arrangement == Arrangement::TwoLines => {
                return Err(Halt::Stop(pair.err().unwrap_or_else(|| Cause::PairAmongBoards.at(line))));
            }
            (_, Block::Pair(pair)) => pair.and_then(|(start, target)| {
                self.has_line_pair = true;
                paired(Ok(start), Ok(Target::Board(target)), line, options)
            }),
            (Arrangement::OneLine, _) if !self.has_line_pair => return Err(Cause::HalfPair.stop(line)),
            (Arrangement::OneLine, Block::Board(board)) => board.and(Err(Cause::HalfPair.at(line))),
            (Arrangement::OneLine, Block::Name(_)) => Err(Cause::HalfPair.at(line)),
            (_, Block::Name(target)) => return self.add_half(Ok(target), heading, options),
            (Arrangement::Singles, Block::Board(start)) if is_single => single(start, line, options),
            (_, Block::Board(board)) => return self.add_half(board.map(Target::Board), heading, options),
        };
        record.map(Some).map_err(Halt::Spoiled)
    }

    /// Even a bad board takes its partner, which would else shift every later pair.
    fn add_half(
        &mut self,
        board: Result<Target, Problem>,
        heading: Heading,
        options: &Options<'_>,
    ) -> Read<Option<Record>> {
        let Some((first, Heading { line, label, .. })) = self.half.take() else {
            self.half = Some((board, heading));
            return self.release();
        };
        let record = match (label.unwrap_or(Role::Start), heading.label.unwrap_or(Role::Target)) {
            (Role::Start, Role::Target) => paired(start_of(first, line), board, line, options),
            (Role::Target, Role::Start) => paired(start_of(board, line), first, line, options),
            (Role::Target, _) => return Err(Cause::NoStart.stop(line)),
            _ => return Err(Halt::Stop(first.err().unwrap_or_else(|| Cause::NoTarget.at(line)))),
        };
        if options.pairs || self.is_labelled || heading.is_counted {
            return record.map(Some).map_err(Halt::Spoiled);
        }
        self.held = Some(Held { record, lines: [line, heading.line] });
        Ok(None)
    }

    fn release(&mut self) -> Read<Option<Record>> {
        self.held.take().map(|held| held.record).transpose().map_err(Halt::Spoiled)
    }

    /// At the end of the input, the record of what still waits.
    pub fn finish(&mut self, options: &Options<'_>) -> Read<Option<Record>> {
        let Some((board, Heading { line, label, .. })) = self.half.take() else { return self.release() };
        self.ended_alone = true;
        let record = match options.lone {
            Lone::Itself => paired(start_of(board.clone(), line), board, line, options),
            _ if label == Some(Role::Target) => Err(Cause::NoStart.at(line)),
            Lone::Start => single(start_of(board, line), line, options),
            Lone::Error => board.and(Err(Cause::NoTarget.at(line))),
        };
        record.map(Some).map_err(Halt::Spoiled)
    }
}

/// A name has no shape, and so can only be a target.
fn start_of(half: Result<Target, Problem>, line: u64) -> Result<Board, Problem> {
    if let Target::Board(board) = half? { Ok(board) } else { Err(Cause::NoStart.at(line)) }
}

/// The record of a start that has no target of its own.
fn single(start: Result<Board, Problem>, line: u64, options: &Options<'_>) -> Result<Record, Problem> {
    let start = start?;
    let target = options.target.cloned().unwrap_or_default().board_for(&start);
    Ok(Record { target: target.map_err(|error| Cause::Board(error).at(line))?, start, moves: None, line })
}

fn paired(
    start: Result<Board, Problem>,
    target: Result<Target, Problem>,
    line: u64,
    options: &Options<'_>,
) -> Result<Record, Problem> {
    let start = start?;
    let target = target?.board_for(&start).map_err(|error| Cause::Board(error).at(line))?;
    options.admit_target(&start, &target).map_err(|cause| cause.at(line))?;
    Ok(Record { start, target, moves: None, line })
}
