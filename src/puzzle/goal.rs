//! A target that many boards match, since some tiles are alike or some cells are free.

use super::{Board, Move, Shape};

/// The kind of the blank, which is like no tile.
pub(crate) const BLANK: usize = 0;

/// Tiles of one *kind* are alike. So are all those that it does not ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    pub shape: Shape,
    /// By tile. Those of one kind have numbers in a run.
    pub kinds: Vec<usize>,
    /// By cell: the kind that belongs there, unless any will do.
    pub wanted: Vec<Option<usize>>,
}

impl Goal {
    pub fn kind_at(&self, board: &Board, cell: usize) -> usize {
        self.kinds[usize::from(board.tile(cell))]
    }

    pub fn admits(&self, cell: usize, kind: usize) -> bool {
        self.wanted[cell].is_none_or(|wanted| wanted == kind)
    }

    pub fn is_met_by(&self, board: &Board) -> bool {
        // A board is solved from the top down, so a wrong cell is found sooner from the end.
        (0..self.shape.cells()).rev().all(|cell| self.admits(cell, self.kind_at(board, cell)))
    }

    /// By kind: how many tiles it has, and how many of those are left for the free cells.
    pub fn counts(&self) -> Vec<[usize; 2]> {
        let mut counts: Vec<_> = self.kinds.chunk_by(usize::eq).map(|run| [run.len(); 2]).collect();
        self.wanted.iter().flatten().for_each(|&kind| counts[kind][1] -= 1);
        counts
    }

    /// The boards that can be told apart, or `u64::MAX` if that is less.
    pub fn board_count(&self) -> u64 {
        // Each tile in turn multiplies the ways by the cells so far, and divides them by the tiles of its kind so far.
        let ordinals = self.kinds.chunk_by(usize::eq).flat_map(|run| 1..=run.len() as u128);
        let add =
            |ways: u64, (ordinal, cells): (u128, u128)| (u128::from(ways) * cells / ordinal).try_into().ok();
        ordinals.zip(1..).try_fold(1, add).unwrap_or(u64::MAX)
    }

    /// About how many boards match it, of either parity.
    pub fn target_count(&self) -> f64 {
        let free = self.wanted.iter().filter(|kind| kind.is_none()).count();
        let factors = self.counts().into_iter().flat_map(|[tiles, spare]| spare + 1..=tiles).chain(1..=free);
        factors.map(|factor| factor as f64).product()
    }

    /// With the tiles of each kind numbered in reading order.
    pub fn numbered(&self, kind_at: impl Fn(usize) -> usize) -> Board {
        let mut next: Vec<usize> = (0..=self.kinds[self.kinds.len() - 1])
            .map(|kind| self.kinds.partition_point(|&it| it < kind))
            .collect();
        Board::from_fn(self.shape, |cell| {
            let next = &mut next[kind_at(cell)];
            *next += 1;
            *next as u16 - 1
        })
    }

    /// Gives `visit` each way to put some tiles on cells, as a match has them. They are all the tiles of their `kinds`, in
    /// runs. Where they `are_alike`, the cells of a run ascend.
    pub fn place(&self, kinds: &[usize], are_alike: bool, visit: &mut dyn FnMut(&[u16])) {
        fn extend(
            goal: &Goal,
            rules: (&[usize], bool, &[[usize; 2]]),
            cells: &mut Vec<u16>,
            visit: &mut dyn FnMut(&[u16]),
        ) {
            let (kinds, are_alike, counts) = rules;
            let Some(&kind) = kinds.get(cells.len()) else { return visit(cells) };
            let run = &cells[kinds.iter().position(|&it| it == kind).unwrap_or(0)..];
            let has_spare = run.iter().filter(|&&cell| goal.wanted[usize::from(cell)].is_none()).count()
                < counts[kind][1];
            let first = run.last().filter(|_| are_alike).map_or(0, |&last| last + 1);
            for cell in first..goal.shape.cells() as u16 {
                if goal.wanted[usize::from(cell)].map_or(has_spare, |wanted| wanted == kind)
                    && !cells.contains(&cell)
                {
                    cells.push(cell);
                    extend(goal, rules, cells, visit);
                    cells.pop();
                }
            }
        }
        extend(self, (kinds, are_alike, &self.counts()), &mut Vec::new(), visit);
    }

    /// Every board that matches it, of which there must be few.
    pub fn targets(&self) -> Vec<Board> {
        let counts = self.counts();
        let open: Vec<usize> =
            (0..self.kinds.len()).filter(|&tile| counts[self.kinds[tile]] != [1, 0]).collect();
        let fixed =
            |kind: &Option<usize>| kind.map_or(0, |kind| self.kinds.partition_point(|&it| it < kind) as u16);
        let (mut tiles, mut targets): (Vec<u16>, _) = (self.wanted.iter().map(fixed).collect(), Vec::new());
        self.place(&open.iter().map(|&tile| self.kinds[tile]).collect::<Vec<_>>(), false, &mut |cells| {
            cells.iter().zip(&open).for_each(|(&cell, &tile)| tiles[usize::from(cell)] = tile as u16);
            targets.push(Board::from_fn(self.shape, |cell| tiles[cell]));
        });
        targets
    }

    /// Whether `start` reaches some match. Two tiles that are alike can change places, which turns the parity.
    pub fn is_reached_from(&self, start: &Board) -> bool {
        self.kinds.windows(2).any(|tiles| tiles[0] == tiles[1])
            || self.targets().iter().any(|target| start.reaches(target))
    }

    /// By kind: the cells that want it.
    pub fn homes(&self) -> Vec<Vec<usize>> {
        self.by_kind(|cell| self.wanted[cell])
    }

    /// By kind: the cells that its tiles are on.
    pub fn places(&self, board: &Board) -> Vec<Vec<usize>> {
        self.by_kind(|cell| Some(self.kind_at(board, cell)))
    }

    fn by_kind(&self, kind_at: impl Fn(usize) -> Option<usize>) -> Vec<Vec<usize>> {
        let mut cells = vec![Vec::new(); 1 + self.kinds[self.kinds.len() - 1]];
        (0..self.shape.cells())
            .for_each(|cell| kind_at(cell).into_iter().for_each(|kind| cells[kind].push(cell)));
        cells
    }

    /// By cell: the steps to the nearest free one, or 0 if there is none.
    pub fn exits(&self) -> Vec<u8> {
        let far = if self.wanted.contains(&None) { u8::MAX } else { 0 };
        let mut exits: Vec<u8> = self.wanted.iter().map(|kind| kind.map_or(0, |_| far)).collect();
        // A shortest way goes on in one direction along each axis, so a sweep from each end finds it.
        for cell in (0..exits.len()).chain((0..exits.len()).rev()) {
            let around = Move::ALL.into_iter().filter_map(|step| self.shape.neighbour(cell, step));
            exits[cell] = around.fold(exits[cell], |least, next| least.min(exits[next].saturating_add(1)));
        }
        exits
    }

    /// The cell that wants the blank, if any does.
    pub fn blank_home(&self) -> Option<usize> {
        self.wanted.iter().position(|&kind| kind == Some(BLANK))
    }
}
