//! Times the library alone, for the Python and JavaScript benchmarks to compare with on the same pairs.
//!
//! It reads `starts` and `targets` from the folder that it is given, nine bytes a board, writes `answers`
//! there, and prints the seconds that its best run took.

use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs};

use tilebase::{Cells, Shape, Table};

const RUNS: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("give the folder that holds the boards")?);
    let (starts, targets) = (fs::read(folder.join("starts"))?, fs::read(folder.join("targets"))?);
    let shape = Shape::EIGHT_PUZZLE;
    let table = Table::find(shape)?;
    let [start_cells, target_cells] = [&starts, &targets].map(|bytes| Cells::numbers(bytes, shape.cells()));
    let mut answers = vec![0; starts.len() / shape.cells()];
    let mut best = Duration::MAX;
    for _ in 0..RUNS {
        let began = Instant::now();
        table.distances_raw(shape, start_cells, target_cells, &mut answers)?;
        best = best.min(began.elapsed());
    }
    fs::write(folder.join("answers"), answers.into_iter().map(i8::cast_unsigned).collect::<Vec<_>>())?;
    println!("{}", best.as_secs_f64());
    Ok(())
}
