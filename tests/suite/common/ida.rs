//! Iterative-deepening A* with the Manhattan distance, on nothing from the product.

pub struct Ida {
    cells: Vec<u8>,
    /// For each tile and cell, how far that is from the tile's cell in the target.
    apart: Vec<Vec<usize>>,
    path: Vec<char>,
    found: Vec<String>,
    wanted: usize,
}

/// For each cell, the blank's moves in order, and where they lead.
type Moves = [Vec<(char, usize)>];

impl Ida {
    /// Every shortest solution of a solvable pair, sorted by the letters of `order`.
    pub fn solutions(rows: usize, cols: usize, start: &[u8], target: &[u8], order: &str) -> Vec<String> {
        Self::first(usize::MAX, rows, cols, start, target, order)
    }

    pub fn distance(rows: usize, cols: usize, start: &[u8], target: &[u8]) -> u8 {
        Self::first(1, rows, cols, start, target, "udlr")[0].len() as u8
    }

    fn first(
        wanted: usize,
        rows: usize,
        cols: usize,
        start: &[u8],
        target: &[u8],
        order: &str,
    ) -> Vec<String> {
        let next = |blank: usize, letter| match letter {
            'u' if blank >= cols => Some((letter, blank - cols)),
            'd' if blank / cols + 1 < rows => Some((letter, blank + cols)),
            'l' if !blank.is_multiple_of(cols) => Some((letter, blank - 1)),
            'r' if blank % cols + 1 < cols => Some((letter, blank + 1)),
            _ => None,
        };
        let moves: Vec<Vec<_>> = (0..rows * cols)
            .map(|blank| order.chars().filter_map(|letter| next(blank, letter)).collect())
            .collect();
        let mut apart = vec![vec![0; rows * cols]; rows * cols];
        for (home, &tile) in target.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let steps =
                |cell: usize| (cell / cols).abs_diff(home / cols) + (cell % cols).abs_diff(home % cols);
            apart[usize::from(tile)] = (0..rows * cols).map(steps).collect();
        }
        let estimate = start.iter().enumerate().map(|(cell, &tile)| apart[usize::from(tile)][cell]).sum();
        let blank = start.iter().position(|&tile| tile == 0).unwrap();
        let mut ida = Self { cells: start.to_vec(), apart, path: Vec::new(), found: Vec::new(), wanted };
        let mut bound = estimate;
        while ida.found.is_empty() {
            ida.search(&moves, bound, estimate, blank, usize::MAX);
            bound += 2;
        }
        ida.found
    }

    fn search(&mut self, moves: &Moves, left: usize, estimate: usize, blank: usize, came_from: usize) {
        if estimate == 0 {
            return self.found.push(self.path.iter().collect());
        }
        for &(letter, next) in &moves[blank] {
            let apart = &self.apart[usize::from(self.cells[next])];
            let estimate = estimate + apart[blank] - apart[next];
            if next != came_from && estimate < left && self.found.len() < self.wanted {
                self.cells.swap(blank, next);
                self.path.push(letter);
                self.search(moves, left - 1, estimate, next, blank);
                self.path.pop();
                self.cells.swap(blank, next);
            }
        }
    }
}
