//! A target that many boards match, since some tiles are alike or some cells are free.

use super::{Board, Shape};

/// The kind of the blank, which is like no tile.
pub(crate) const BLANK: usize = 0;

/// Tiles of one *kind* are alike. So are all those that it does not ask for.
#[derive(Debug, PartialEq, Eq)]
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

    fn admits(&self, cell: usize, kind: usize) -> bool {
        self.wanted[cell].is_none_or(|wanted| wanted == kind)
    }

    pub fn is_met_by(&self, board: &Board) -> bool {
        // A board is solved from the top down, so a wrong cell is found sooner from the end.
        (0..self.shape.cells()).rev().all(|cell| self.admits(cell, self.kind_at(board, cell)))
    }

    /// Whether all solutions from one board are even or all are odd, as they are if the blank has its place.
    pub fn has_parity(&self) -> bool {
        self.wanted.contains(&Some(BLANK))
    }

    /// By kind: how many tiles it has, and how many of those are left for the free cells.
    pub fn counts(&self) -> Vec<[usize; 2]> {
        let mut counts: Vec<_> = self.kinds.chunk_by(usize::eq).map(|run| [run.len(); 2]).collect();
        self.wanted.iter().flatten().for_each(|&kind| counts[kind][1] -= 1);
        counts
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

    /// A match whose tiles have not far to go from `start`. It is one that `start` reaches, if there is any such.
    pub fn near_target(&self, start: &Board) -> Board {
        let (shape, cells) = (self.shape, 0..self.shape.cells());
        let stays = |cell: usize| self.wanted[cell] == Some(self.kind_at(start, cell));
        // By cell: that of the tile which is to come there. Cells that want a kind choose first.
        let mut origins: Vec<usize> = cells.clone().collect();
        let mut movers: Vec<usize> = cells.clone().filter(|&cell| !stays(cell)).collect();
        let mut homes = movers.clone();
        homes.sort_by_cached_key(|&cell| i64::from(self.wanted[cell].is_none()));
        let mut is_kept = vec![false; shape.cells()];
        for (turn, &home) in homes.iter().enumerate() {
            if self.wanted[home].is_none() && (turn == 0 || self.wanted[homes[turn - 1]].is_some()) {
                // What is left on a free cell can stay there.
                movers
                    .extract_if(.., |cell| self.wanted[*cell].is_none())
                    .for_each(|cell| is_kept[cell] = true);
            }
            let fits = (0..movers.len())
                .filter(|&mover| !is_kept[home] && self.admits(home, self.kind_at(start, movers[mover])));
            if let Some(nearest) = fits.min_by_key(|&mover| shape.apart(home, movers[mover])) {
                origins[home] = movers.swap_remove(nearest);
            }
        }
        let board = |origins: &[usize]| Board::from_fn(shape, |cell| start.tile(origins[cell]));
        if !start.reaches(&board(&origins)) {
            self.turn_parity(start, &mut origins);
        }
        board(&origins)
    }

    /// Makes the cheapest swap that leaves a match and turns its parity. A swap of two tiles always turns it, and one with the
    /// blank does if the blank keeps its colour.
    fn turn_parity(&self, start: &Board, origins: &mut [usize]) {
        let (shape, kind) = (self.shape, |cell: usize| self.kind_at(start, origins[cell]));
        let turns = |&(one, other): &(usize, usize)| {
            let has_blank = kind(one) == BLANK || kind(other) == BLANK;
            self.admits(one, kind(other))
                && self.admits(other, kind(one))
                && !(has_blank && shape.apart(one, other) % 2 == 1)
        };
        let way = |home: usize, owner: usize| shape.apart(home, origins[owner]).cast_signed();
        let cost = |&(one, other): &(usize, usize)| {
            way(one, other) + way(other, one) - way(one, one) - way(other, other)
        };
        let pairs = (0..shape.cells()).flat_map(|one| (0..one).map(move |other| (one, other)));
        if let Some((one, other)) = pairs.filter(turns).min_by_key(cost) {
            origins.swap(one, other);
        }
    }

    /// No solution is shorter: each cell that wants a kind must get a tile of its own, from no nearer than the nearest.
    pub fn least(&self, start: &Board) -> usize {
        let mut places = vec![Vec::new(); self.kinds.len()];
        (0..self.shape.cells()).for_each(|cell| places[self.kind_at(start, cell)].push(cell));
        let way = |(home, kind): (usize, &Option<usize>)| {
            places[kind.filter(|&kind| kind != BLANK)?].iter().map(|&cell| self.shape.apart(home, cell)).min()
        };
        let least: usize = self.wanted.iter().enumerate().filter_map(way).sum();
        let blank_way = self
            .wanted
            .iter()
            .position(|&kind| kind == Some(BLANK))
            .map(|home| self.shape.apart(home, start.blank()));
        blank_way.map_or(least, |way| (least + (least + way) % 2).max(way))
    }
}
