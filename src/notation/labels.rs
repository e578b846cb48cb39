//! What a user calls the tiles of a pair, and which of them are alike.

use std::collections::HashMap;
use std::sync::Arc;

use super::error::{Flaw, ParseError, quoted};
use super::{Notation, Target, labelled};
use crate::puzzle::{BLANK, Board, Goal, Move, Shape};

/// In a target: any tile, or the blank if the target has none.
const FREE: &str = "?";

/// The labels of one pair: letters or any other words, which may repeat, with `?` for a free cell of the target.
///
/// The default is none, where each tile is called by its number.
///
/// ```
/// use tilebase::{Labels, Solver};
///
/// let (start, target, labels) = Labels::read("A*./*B*", Some("B??/?A?"), None, None)?;
/// assert_eq!(Solver::new().with_labels(&labels).distance(&start, &target)?, Some(7));
/// assert_eq!(labels.write(&start), "A * ./* B *");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels(Option<Arc<Names>>);

#[derive(Debug, PartialEq, Eq)]
struct Names {
    /// By tile.
    tiles: Vec<String>,
    /// With its free cells.
    target: String,
    /// Unless only one board matches the target, so that the labels are a mere renaming.
    goal: Option<Arc<Goal>>,
}

impl Labels {
    /// None at all.
    pub const PLAIN: Self = Self(None);

    /// Reads a start and its target, and numbers their tiles. Of the boards that match the target, the one returned is
    /// reachable if any is. A solver [with these labels](crate::Solver::with_labels) finds the nearest.
    ///
    /// Spaces or commas part the cells, or else each character is one. Rows and `size` are as for [`Board::parse`]. The
    /// `blank` is `.` by default, or else `0`. A named target lays out the start's labels in ascending order, and is
    /// `standard` by default.
    ///
    /// # Errors
    ///
    /// Either text is no board, or they differ in shape, or in their tiles but for `?`.
    pub fn read(
        start: &str,
        target: Option<&str>,
        size: Option<Shape>,
        blank: Option<&str>,
    ) -> Result<(Board, Board, Self), ParseError> {
        let (shape, start) = labelled::board(start, size).map_err(|flaw| flaw.within("start"))?;
        let blank = blank.unwrap_or(if start.contains(&".") || !start.contains(&"0") { "." } else { "0" });
        match start.iter().filter(|&&label| label == blank).count() {
            _ if start.contains(&FREE) => return Err(Flaw::FreeStart.into()),
            1 => {}
            found => return Err(Flaw::Blanks { blank: quoted(blank.as_bytes()), found }.into()),
        }
        let target = target.unwrap_or("standard");
        let target = match Target::named(target) {
            Some(named) => laid_out(&start, blank, &named.board_or(shape)),
            None => match labelled::board(target, size).map_err(|flaw| flaw.within("target"))? {
                (other, _) if other != shape => {
                    return Err(Flaw::ShapeMismatch { start: shape, target: other }.into());
                }
                (_, target) => target,
            },
        };
        ensure_same_tiles(&start, &target)?;
        Ok(Self::numbering(shape, &start, &target, blank))
    }

    /// Kinds are numbered as the target has them, so that all pairs with one target have one goal.
    fn numbering(shape: Shape, start: &[&str], target: &[&str], blank: &str) -> (Board, Board, Self) {
        let mut kinds = HashMap::from([(blank, BLANK)]);
        for &label in target.iter().filter(|&&label| label != FREE) {
            let next = kinds.len();
            kinds.entry(label).or_insert(next);
        }
        let kind_at = |cell: usize| kinds.get(start[cell]).copied().unwrap_or(kinds.len());
        let mut by_tile: Vec<usize> = (0..shape.cells()).map(kind_at).collect();
        by_tile.sort_unstable();
        let goal = Goal {
            shape,
            kinds: by_tile,
            wanted: target.iter().map(|label| kinds.get(label).copied()).collect(),
        };
        let (board, mut tiles) = (goal.numbered(kind_at), vec![String::new(); shape.cells()]);
        board.cells().zip(start).for_each(|(tile, &label)| tiles[usize::from(tile)] = label.into());
        let (near, goal) = (goal.near_target(&board), (goal.target_count() > 1.0).then(|| goal.into()));
        (board, near, Self(Some(Names { tiles, target: in_rows(shape, target), goal }.into())))
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_plain(&self) -> bool {
        self.0.is_none()
    }

    #[inline]
    pub(crate) fn goal(&self) -> Option<&Arc<Goal>> {
        self.0.as_ref()?.goal.as_ref()
    }

    /// The label of a tile, or of the blank, which is 0.
    pub fn of(&self, tile: u16) -> String {
        match self.0.as_ref().and_then(|names| names.tiles.get(usize::from(tile))) {
            Some(label) => label.clone(),
            None if tile == 0 => ".".into(),
            None => tile.to_string(),
        }
    }

    /// A board of their pair, as text that reads back.
    pub fn write(&self, board: &Board) -> String {
        match self.0 {
            Some(_) => in_rows(board.shape(), &board.cells().map(|tile| self.of(tile)).collect::<Vec<_>>()),
            None => board.to_string(),
        }
    }

    /// Their pair's target in the same form, with its free cells.
    pub fn target(&self) -> Option<&str> {
        self.0.as_ref().map(|names| &*names.target)
    }

    /// As [`Notation::spell`], with labels for numbers.
    #[inline]
    pub fn spell(&self, notation: Notation, start: &Board, moves: &[Move]) -> String {
        if notation != Notation::Numbers || self.is_plain() {
            return notation.spell(start, moves);
        }
        let mut board = start.clone();
        moves
            .iter()
            .map(|&step| board.play(step).map_or(FREE.into(), |tile| self.of(tile)))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn in_rows(shape: Shape, cells: &[impl std::borrow::Borrow<str>]) -> String {
    cells.chunks(shape.cols()).map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
}

/// The labels of `start` in ascending order, where `named` has the numbers from 1.
fn laid_out<'a>(start: &[&'a str], blank: &'a str, named: &Board) -> Vec<&'a str> {
    let mut labels: Vec<&str> = start.iter().copied().filter(|&label| label != blank).collect();
    let value = |label: &str| label.parse::<f64>().ok().filter(|value| value.is_finite());
    labels.sort_unstable();
    if labels.iter().all(|label| value(label).is_some()) {
        labels.sort_by(|one, other| value(one).unwrap_or(0.0).total_cmp(&value(other).unwrap_or(0.0)));
    }
    named.cells().map(|tile| usize::from(tile).checked_sub(1).map_or(blank, |place| labels[place])).collect()
}

fn ensure_same_tiles(start: &[&str], target: &[&str]) -> Result<(), Flaw> {
    let mut counts = HashMap::<&str, [usize; 2]>::new();
    for (role, labels) in [start, target].into_iter().enumerate() {
        labels.iter().for_each(|label| counts.entry(label).or_default()[role] += 1);
    }
    let surplus = target.iter().find(|&&label| label != FREE && counts[label][1] > counts[label][0]);
    surplus.map_or(Ok(()), |label| {
        Err(Flaw::OtherTiles { label: quoted(label.as_bytes()), counts: counts[label] })
    })
}
