//! The bound for a pair that has no patterns: the Manhattan distance and linear conflicts.

use super::task::Task;
use super::walk::Guess;
use crate::puzzle::Move;

/// In place of the blank's home, so that it belongs in no line.
const NOWHERE: [u8; 2] = [u8::MAX; 2];

pub(super) struct Conflicts {
    estimate: usize,
    /// For each cell: its row and its column. An *axis* is an index into such a pair.
    places: Vec<[u8; 2]>,
    /// For each cell: the row and the column where its tile belongs.
    homes: Vec<[u8; 2]>,
    sides: [usize; 2],
}

impl Guess for Conflicts {
    type Tiles = Vec<[u8; 2]>;
    const MOST_MOVES: usize = usize::MAX;

    fn start(&self) -> &Self::Tiles {
        &self.homes
    }

    fn estimate(&self) -> usize {
        self.estimate
    }

    #[inline(always)]
    fn toll(&self, homes: &Self::Tiles, from: usize, gap: usize, step: Move, _: usize) -> u16 {
        2 * u16::from(self.is_detour(homes, from, gap, step.axis()))
    }

    #[inline(always)]
    fn slide(homes: &mut Self::Tiles, from: usize, gap: usize) {
        homes[gap] = std::mem::replace(&mut homes[from], NOWHERE);
    }
}

impl Conflicts {
    pub fn new(task: &Task) -> Self {
        let sides @ [_, cols] = [task.shape.rows(), task.shape.cols()];
        let places: Vec<_> =
            (0..task.shape.cells()).map(|cell| [(cell / cols) as u8, (cell % cols) as u8]).collect();
        let mut homes: Vec<[u8; 2]> = task.homes.iter().map(|&home| places[usize::from(home)]).collect();
        homes[task.blank] = NOWHERE;
        let bare = Self { estimate: 0, places, homes, sides };
        Self { estimate: task.manhattan() + 2 * bare.conflicts(), ..bare }
    }

    /// Whether the estimate rises when the tile in `from` slides along `axis` to `gap`.
    #[inline(always)]
    fn is_detour(&self, homes: &[[u8; 2]], from: usize, gap: usize, axis: usize) -> bool {
        let (home, [old, new]) = (homes[from], [from, gap].map(|cell| self.places[cell]));
        if home[axis] != old[axis] && home[axis] != new[axis] {
            return (home[axis] < old[axis]) != (new[axis] < old[axis]);
        }
        // It enters or leaves its own line. With a conflict there, leaving is progress and entering is not.
        let has_conflict = match self.sides[1 - axis] {
            ..=64 => self.has_conflict::<u64>(homes, axis, home, old[1 - axis]),
            _ => self.has_conflict::<u128>(homes, axis, home, old[1 - axis]),
        };
        has_conflict == (home[axis] == new[axis])
    }

    /// Whether as many tiles can stay in a line without the one from `home`, at this `place` in it, as with it.
    #[inline(always)]
    fn has_conflict<P: Piles>(&self, homes: &[[u8; 2]], axis: usize, home: [u8; 2], place: u8) -> bool {
        let (mut with, mut without) = (P::default(), P::default());
        for (at, other) in self.line(homes, axis, home[axis]).enumerate() {
            if at == usize::from(place) {
                with = with.extended(P::bit(true, home[1 - axis]));
            } else {
                (with, without) = (with.extended(other), without.extended(other));
            }
        }
        with.count() == without.count()
    }

    /// The tiles that must leave their own row or column to let others pass. Each costs two more moves.
    fn conflicts(&self) -> usize {
        let lines = (0..2).flat_map(|axis| (0..self.sides[axis] as u8).map(move |line| (axis, line)));
        let conflicts = |(axis, line): (usize, u8)| {
            let tiles = || self.line::<u128>(&self.homes, axis, line);
            tiles().filter(|&tile| tile != 0).count() - tiles().fold(0, Piles::extended).count() as usize
        };
        lines.map(conflicts).sum()
    }

    /// For each cell of a row or a column: a bit for its tile's place in that line, or 0 if it belongs in another.
    #[inline(always)]
    fn line<P: Piles>(&self, homes: &[[u8; 2]], axis: usize, line: u8) -> impl Iterator<Item = P> {
        let [across, along] = if axis == 0 { [self.sides[1], 1] } else { [1, self.sides[1]] };
        (0..self.sides[1 - axis]).map(move |place| {
            let home = homes[usize::from(line) * across + place * along];
            P::bit(home[axis] == line, home[1 - axis])
        })
    }
}

/// Patience sorting in one word. It has a bit for the top of each pile, and so as many as the longest rising run of
/// tiles, which may all stay in their line.
trait Piles: Copy + Default {
    /// A tile that belongs at this `place`, or nothing.
    fn bit(is_tile: bool, place: u8) -> Self;
    /// A tile covers the least top above it, or begins a pile.
    fn extended(self, tile: Self) -> Self;
    fn count(self) -> u32;
}

macro_rules! piles {
    ($($word:ty),*) => {$(
        impl Piles for $word {
            #[inline(always)]
            fn bit(is_tile: bool, place: u8) -> Self {
                Self::from(is_tile).wrapping_shl(place.into())
            }

            #[inline(always)]
            fn extended(self, tile: Self) -> Self {
                let above = self & tile.wrapping_neg();
                self ^ (above & above.wrapping_neg()) | tile
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    )*};
}
piles!(u64, u128);
