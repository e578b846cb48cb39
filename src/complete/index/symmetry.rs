use super::{Layout, MAX_TABLE_CELLS};
use crate::puzzle::{Move, Shape};

/// The longest side that a shape has.
const MAX_SIDE: usize = MAX_TABLE_CELLS / 2;

/// The symmetry that carries a target's blank to where a goal has it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symmetry {
    /// For each place of a board's blank, the cells of its tiles in the table's reading order.
    /// Each is as wide as a vector.
    pub tile_cells: [[u8; 16]; MAX_TABLE_CELLS],
    /// For each of the board's cells, the table's cell that it lands on.
    pub image: [u8; MAX_TABLE_CELLS],
    /// For each of [`Move::ALL`] on the board, what it is in the table.
    pub moves: [Move; 4],
    pub goal: u8,
}

/// Every symmetry, by rows − 2, columns − 2 and the target's blank.
static SYMMETRIES: [[[Symmetry; MAX_TABLE_CELLS]; MAX_SIDE - 1]; MAX_SIDE - 1] = {
    let mut symmetries = [[[Symmetry::UNUSED; MAX_TABLE_CELLS]; MAX_SIDE - 1]; MAX_SIDE - 1];
    let mut sides = 0;
    while sides < (MAX_SIDE - 1) * (MAX_SIDE - 1) {
        let (rows, cols) = (sides / (MAX_SIDE - 1) + 2, sides % (MAX_SIDE - 1) + 2);
        if let Ok(shape) = Shape::new(rows, cols)
            && shape.cells() <= MAX_TABLE_CELLS
        {
            let mut blank = 0;
            while blank < shape.cells() {
                symmetries[rows - 2][cols - 2][blank] = Symmetry::new(shape, blank);
                blank += 1;
            }
        }
        sides += 1;
    }
    symmetries
};

impl Symmetry {
    const UNUSED: Self = Self {
        tile_cells: [[0; 16]; MAX_TABLE_CELLS],
        image: [0; MAX_TABLE_CELLS],
        moves: Move::ALL,
        goal: 0,
    };

    #[inline]
    pub fn of(shape: Shape, blank: usize) -> &'static Self {
        &SYMMETRIES[shape.rows() - 2][shape.cols() - 2][blank]
    }

    const fn new(shape: Shape, blank: usize) -> Self {
        let layout = Layout::new(shape);
        let (rows, cols) = (shape.rows(), shape.cols());
        let (blank_row, blank_col) = (blank / cols, blank % cols);
        let (flip_rows, flip_cols) = (2 * blank_row >= rows, 2 * blank_col >= cols);
        let below_diagonal = flip(blank_row, rows, flip_rows) > flip(blank_col, cols, flip_cols);
        let transpose = rows < cols || (rows == cols && below_diagonal);

        let (down, right) = if transpose { (Move::Right, Move::Down) } else { (Move::Down, Move::Right) };
        let down = if flip_rows { down.opposite() } else { down };
        let right = if flip_cols { right.opposite() } else { right };
        let mut symmetry = Self { moves: [down, right.opposite(), right, down.opposite()], ..Self::UNUSED };
        let mut cell = 0;
        while cell < shape.cells() {
            let (row, col) = (flip(cell / cols, rows, flip_rows), flip(cell % cols, cols, flip_cols));
            let (row, col) = if transpose { (col, row) } else { (row, col) };
            let image = row * layout.shape.cols() + col;
            symmetry.image[cell] = image as u8;
            if cell == blank {
                symmetry.goal = layout.goal_at(row, col) as u8;
            }
            cell += 1;
        }
        symmetry.with_tile_cells(shape.cells())
    }

    const fn with_tile_cells(mut self, cells: usize) -> Self {
        let mut both = 0;
        while both < cells * cells {
            let (blank, cell) = (both / cells, both % cells);
            if cell != blank {
                let place = self.image[cell] - (self.image[cell] > self.image[blank]) as u8;
                self.tile_cells[blank][place as usize] = cell as u8;
            }
            both += 1;
        }
        self
    }
}

const fn flip(position: usize, length: usize, flipped: bool) -> usize {
    if flipped { length - 1 - position } else { position }
}
