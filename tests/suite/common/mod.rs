//! What the tests share. The searches here use nothing from the product.

mod ida;
#[cfg(feature = "cli")]
mod process;

use std::collections::{HashMap, VecDeque};

pub use ida::Ida;
#[cfg(feature = "cli")]
pub use process::{Running, counts, program, tilebase};

/// The boards one move from `cells`, where 0 is the blank.
pub fn neighbours(rows: usize, cols: usize, cells: &[u8]) -> Vec<Vec<u8>> {
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    let adjacent =
        |&cell: &usize| (cell / cols).abs_diff(blank / cols) + (cell % cols).abs_diff(blank % cols) == 1;
    let slide = |cell| {
        let mut next = cells.to_vec();
        next.swap(blank, cell);
        next
    };
    (0..rows * cols).filter(adjacent).map(slide).collect()
}

/// The distance of every board that reaches `target`, by breadth-first search.
pub fn plain_search(rows: usize, cols: usize, target: &[u8]) -> HashMap<Vec<u8>, u8> {
    breadth_first(target, |cells| neighbours(rows, cols, cells))
}

pub fn breadth_first(target: &[u8], neighbours: impl Fn(&[u8]) -> Vec<Vec<u8>>) -> HashMap<Vec<u8>, u8> {
    let mut distances = HashMap::from([(target.to_vec(), 0)]);
    let mut queue = VecDeque::from([(target.to_vec(), 0)]);
    while let Some((cells, distance)) = queue.pop_front() {
        for next in neighbours(&cells) {
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Where so many random steps lead, which is sure to be solvable.
pub fn random_walk(rows: usize, cols: usize, from: &[u8], steps: usize, random: &mut Random) -> Vec<u8> {
    (0..steps).fold(from.to_vec(), |cells, _| {
        let mut next = neighbours(rows, cols, &cells);
        next.swap_remove(random.below(next.len()))
    })
}

/// A seeded xorshift generator.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % bound
    }

    /// As [`cells`](Self::cells), with 0 in the cell `blank`.
    pub fn cells_with_blank(&mut self, length: usize, blank: usize) -> Vec<u8> {
        let mut cells = self.cells(length);
        let zero = cells.iter().position(|&tile| tile == 0).unwrap();
        cells.swap(zero, blank);
        cells
    }

    /// The numbers below `length`, in random order.
    pub fn cells(&mut self, length: usize) -> Vec<u8> {
        let mut cells: Vec<u8> = (0..length as u8).collect();
        for last in 1..length {
            cells.swap(last, self.below(last + 1));
        }
        cells
    }
}

/// A board of up to 10 cells as one word.
#[cfg(feature = "cli")]
pub fn compact(cells: &[u8], blank: char) -> String {
    cells.iter().map(|&tile| if tile == 0 { blank } else { char::from(b'0' + tile) }).collect()
}

/// One row of `data/depth-counts.txt`.
pub struct Published {
    pub rows: usize,
    pub cols: usize,
    pub blank: usize,
    pub counts: Vec<u64>,
}

pub fn published_counts() -> Vec<Published> {
    read_counts(include_str!("../../../data/depth-counts.txt"))
}

pub fn multi_tile_counts() -> Vec<Published> {
    read_counts(include_str!("../../../data/depth-counts-multi.txt"))
}

fn read_counts(text: &str) -> Vec<Published> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let row = |line: &str| {
        let numbers: Vec<u64> = line.split([' ', 'x']).map(|number| number.parse().unwrap()).collect();
        let [rows, cols, blank] = [0, 1, 2].map(|place| numbers[place] as usize);
        Published { rows, cols, blank, counts: numbers[3..].to_vec() }
    };
    lines.map(row).collect()
}

/// The cells after the blank goes the way of `letter`, worked out apart from the library.
pub fn slide(cells: &[u8], cols: usize, letter: char) -> Option<Vec<u8>> {
    played(cells, cols, [letter])
}

/// As [`slide`], for many letters and at any size.
pub fn played<T: Copy + Into<u16>>(
    cells: &[T],
    cols: usize,
    letters: impl IntoIterator<Item = char>,
) -> Option<Vec<T>> {
    let (mut blank, mut cells) = (cells.iter().position(|&tile| tile.into() == 0)?, cells.to_vec());
    for letter in letters {
        let next = match letter {
            'u' => blank.checked_sub(cols)?,
            'd' if blank + cols < cells.len() => blank + cols,
            'l' if blank % cols > 0 => blank - 1,
            'r' if blank % cols < cols - 1 => blank + 1,
            _ => return None,
        };
        cells.swap(std::mem::replace(&mut blank, next), next);
    }
    Some(cells)
}

/// The cells of a board, as the searches here take them.
pub fn bytes(board: &tilebase::Board) -> Vec<u8> {
    board.cells().map(|tile| tile as u8).collect()
}
