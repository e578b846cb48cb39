//! Iterative-deepening A* with the Manhattan distance, on nothing from the product.

pub struct Ida {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    /// Each tile's cell in the target.
    homes: Vec<usize>,
    order: Vec<char>,
    path: String,
    found: Vec<String>,
}

impl Ida {
    /// Every shortest solution of a solvable pair, sorted by the letters of `order`.
    pub fn solutions(rows: usize, cols: usize, start: &[u8], target: &[u8], order: &str) -> Vec<String> {
        let place = |cells: &[u8], tile: usize| cells.iter().position(|&t| usize::from(t) == tile).unwrap();
        let homes = (0..rows * cols).map(|tile| place(target, tile)).collect();
        let (cells, order) = (start.to_vec(), order.chars().collect());
        let mut ida = Self { rows, cols, cells, homes, order, path: String::new(), found: Vec::new() };
        let estimate = (1..rows * cols).map(|tile| ida.apart(place(start, tile), ida.homes[tile])).sum();
        let mut bound = estimate;
        while ida.found.is_empty() {
            ida.search(bound, estimate, place(start, 0), usize::MAX);
            bound += 2;
        }
        ida.found
    }

    pub fn distance(rows: usize, cols: usize, start: &[u8], target: &[u8]) -> u8 {
        Self::solutions(rows, cols, start, target, "dlru")[0].len() as u8
    }

    fn apart(&self, a: usize, b: usize) -> usize {
        (a / self.cols).abs_diff(b / self.cols) + (a % self.cols).abs_diff(b % self.cols)
    }

    fn search(&mut self, moves: usize, estimate: usize, blank: usize, came_from: usize) {
        if estimate == 0 {
            return self.found.push(self.path.clone());
        }
        for index in 0..4 {
            let next = match self.order[index] {
                'u' if blank >= self.cols => blank - self.cols,
                'd' if blank / self.cols + 1 < self.rows => blank + self.cols,
                'l' if !blank.is_multiple_of(self.cols) => blank - 1,
                'r' if blank % self.cols + 1 < self.cols => blank + 1,
                _ => continue,
            };
            let home = self.homes[usize::from(self.cells[next])];
            let estimate = estimate + self.apart(blank, home) - self.apart(next, home);
            if next != came_from && estimate < moves {
                self.cells.swap(blank, next);
                self.path.push(self.order[index]);
                self.search(moves - 1, estimate, next, blank);
                self.path.pop();
                self.cells.swap(blank, next);
            }
        }
    }
}
