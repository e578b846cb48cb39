//! The 12-cell tables. This needs 2 GB of disk.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use tilebase::{Board, Cells, Metric, Shape, Table};

use crate::common::{Random, bytes, multi_tile_counts, published_counts};
use crate::measure::{Goal, command, finish, race, race_commands, report, seconds, tilebase};
use crate::peers::{HASH_MAP_STATES, hash_map_search, random_pairs};

const PAIRS: usize = 4_000_000;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    let path = path.to_str().unwrap();
    generate(path, 2, 6);
    std::fs::remove_file(path).unwrap();
    let table = generate(path, 3, 4);

    let query = tilebase(&["query", "--table", path, "1 2 3 4/5 6 7 8/9 10 0 11"]);
    let times = race_commands(501, query, "1\n", command("/bin/true", &[]));
    report("3x4 `query`, whole process", "`/bin/true`", times, Goal::AtMost(3.0));
    batch(&table, path);
    passes(&table, path);
    export(&table, path);
}

fn generate(path: &str, rows: usize, cols: usize) -> Table {
    let shape = Shape::new(rows, cols).unwrap();
    let ours = seconds(|| {
        finish(&mut tilebase(&["generate", "--size", &shape.to_string(), "--threads", "2", "--output", path]))
    });
    let (theirs, _) = race(31, hash_map_search, || ());
    let table = Table::open(path).unwrap();
    let other = format!("{path}-multi");
    let flags =
        ["generate", "--size", &shape.to_string(), "--threads", "2", "--metric", "multi", "--output", &other];
    let multi = seconds(|| finish(&mut tilebase(&flags)));
    let counts =
        Table::open_with(&other, Metric::Multi).unwrap().depth_counts(&Board::standard(shape)).unwrap();
    assert!(multi_tile_counts().iter().any(|row| (row.rows, row.cols, &row.counts) == (rows, cols, &counts)));
    std::fs::remove_file(other).unwrap();
    report(&format!("`generate` {shape}, multi-tile"), "single", (multi, ours), Goal::AtMost(3.0));
    assert_eq!(table.depth_counts(&Board::standard(shape)).unwrap(), published(shape));
    let each = (ours / table.entry_count() as f64, theirs / HASH_MAP_STATES);
    report(
        &format!("`generate` {shape} ({ours:.1} s), a state"),
        "hash-map search, a state",
        each,
        Goal::Faster(20.0),
    );
    table
}

#[allow(unsafe_code)]
fn map(path: &str) -> memmap2::Mmap {
    // SAFETY: the file is in this run's own temporary folder, and nothing changes it.
    unsafe { memmap2::Mmap::map(&File::open(path).unwrap()) }.unwrap()
}

/// Reads at random places of a mapped file. None waits for another, so their cache misses overlap.
pub struct RandomReads(memmap2::Mmap, Vec<u32>);

impl RandomReads {
    pub const COUNT: usize = PAIRS;

    pub fn new(path: &str) -> Self {
        let (map, mut random) = (map(path), Random(1));
        let places = (0..Self::COUNT).map(|_| random.below(map.len()) as u32).collect();
        Self(map, places)
    }

    pub fn run(&self) -> usize {
        self.1.iter().map(|&place| usize::from(self.0[place as usize])).sum()
    }
}

fn batch(table: &Table, path: &str) {
    let solvable = |(start, target): &(Board, Board)| table.distance(start, target).unwrap().is_some();
    let pairs: Vec<_> = random_pairs(table.shape()).filter(solvable).take(PAIRS).collect();
    let expected: Vec<_> =
        pairs.iter().map(|(start, target)| table.distance(start, target).unwrap()).collect();
    let cells: Vec<u8> =
        pairs.iter().flat_map(|(start, target)| [bytes(start), bytes(target)].concat()).collect();
    let mut answers = vec![0; PAIRS];
    let raw = || {
        table
            .distances_raw(
                table.shape(),
                Cells::numbers(&cells, 24),
                Cells::numbers(&cells[12..], 24),
                &mut answers,
            )
            .unwrap()
    };

    let random = RandomReads::new(path);
    let reads = || random.run();
    let each = |(ours, theirs): (f64, f64)| (ours / PAIRS as f64, theirs / PAIRS as f64);
    report(
        "3x4 `distances_raw`, a solvable pair",
        "a random read",
        each(race(11, raw, reads)),
        Goal::AtMost(3.0),
    );
    let times = race(11, || table.distances(&pairs).unwrap(), reads);
    report("3x4 `distances`, a solvable pair", "a random read", each(times), Goal::AtMost(3.0));
    assert!(table.distances(&pairs).unwrap() == expected);
    assert!(answers.iter().map(|&answer| u8::try_from(answer).ok()).eq(expected));
}

/// Beside one pass that maps a goal's distances afresh and counts them.
fn passes(table: &Table, path: &str) {
    // With a single tally, each increment would wait for the one before it.
    let pass = || {
        let mut tallies = [[0u32; 256]; 4];
        for group in map(path)[..table.entry_count() as usize / 4].as_chunks::<4>().0 {
            tallies.iter_mut().zip(group).for_each(|(tally, &distance)| tally[usize::from(distance)] += 1);
        }
        tallies
    };
    let on_table = |arguments: &[&str]| {
        tilebase(&[arguments, &["--size", "3x4", "--table", path, "--format", "csv"]].concat())
    };
    let last_column = |command: &mut Command| -> Vec<u64> {
        let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
        output.lines().skip(1).map(|line| line.rsplit(',').next().unwrap().parse().unwrap()).collect()
    };
    let counts = published(table.shape());
    for (name, mut ours, expected) in [
        ("`stats`", on_table(&["stats"]), counts.clone()),
        (
            "`scramble --distance max`",
            on_table(&["scramble", "--distance", "max"]),
            vec![counts.len() as u64 - 1],
        ),
    ] {
        assert_eq!(last_column(&mut ours), expected);
        report(
            &format!("3x4 {name}"),
            "one counting pass",
            race(5, || finish(&mut ours), pass),
            Goal::AtMost(2.0),
        );
    }
}

/// It is 7 GB, so the distances are counted as they stream by, and it is timed once.
fn export(table: &Table, path: &str) {
    let export =
        |threads: &str| tilebase(&["export", "--size", "3x4", "--table", path, "--threads", threads]);
    let mut child = export("2").stdout(Stdio::piped()).spawn().unwrap();
    let (mut rows, mut row) =
        (BufReader::with_capacity(1 << 20, child.stdout.take().unwrap()), String::new());
    let mut counts = published(table.shape());
    while rows.read_line(&mut row).unwrap() > 0 {
        if let Ok(distance) = row.trim_end().rsplit(',').next().unwrap().parse::<usize>() {
            counts[distance] -= 1;
        }
        row.clear();
    }
    assert!(child.wait().unwrap().success() && counts.iter().all(|&left| left == 0));
    let times = race(1, || finish(&mut export("2")), || finish(&mut export("1")));
    report("3x4 `export`, 2 threads", "1 thread", times, Goal::Faster(1.7));
}

fn published(shape: Shape) -> Vec<u64> {
    published_counts()
        .into_iter()
        .find(|row| (row.rows, row.cols) == (shape.rows(), shape.cols()))
        .unwrap()
        .counts
}
