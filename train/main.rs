//! Fits the weights of the beam's guide, and writes them where the library builds them in:
//!
//! ```sh
//! cargo run --release --example train -- --seed 1 data/guide.bin
//! ```

// The library's own beam and guide, which it keeps to itself. Only a part of each is needed.
#[allow(dead_code, unused_imports)]
#[path = "../src/puzzle/mod.rs"]
mod puzzle;
#[allow(dead_code)]
#[path = "../src/search"]
mod search {
    pub mod beam;
    pub mod guide;
    pub mod task;
}
#[allow(dead_code)]
#[path = "../src/threads.rs"]
mod threads;

mod course;
mod fitting;
mod lesson;

use std::path::PathBuf;

use clap::Parser;

/// Fits the weights of the beam's guide to its own solutions of seeded boards.
#[derive(Parser)]
struct Args {
    /// Where to write them
    file: PathBuf,

    /// The same one gives the same weights on the same platform
    #[arg(long)]
    seed: u64,

    /// How many boards to solve, each from both ends
    #[arg(long, default_value_t = course::BOARDS)]
    boards: usize,
}

fn main() -> std::io::Result<()> {
    let args = Args::parse();
    let fitting = course::run(args.seed, args.boards, |line| eprintln!("{line}"));
    std::fs::write(args.file, fitting.file())
}
