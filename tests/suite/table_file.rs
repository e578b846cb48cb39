//! Table files: their bytes, damage to them, and how they are replaced.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use crate::common::{Random, plain_search};
use tilebase::{Board, Error, Fault, Generator, Shape, Table};

fn generated(rows: usize, cols: usize, threads: usize) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/folder/table.tbl");
    Generator::new(Shape::new(rows, cols).unwrap())
        .threads(threads.try_into().unwrap())
        .write(&path)
        .unwrap();
    fs::read(path).unwrap()
}

fn fault_of(bytes: &[u8]) -> Option<Fault> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    match Table::open(&file).and_then(|table| table.verify()) {
        Ok(()) => None,
        Err(Error::Unsound { fault, .. }) => Some(fault),
        Err(other) => panic!("{other}"),
    }
}

/// Makes the checksums right again, by the layout in `docs/table-format.md`.
fn reseal(file: &mut [u8]) {
    let entries = u64::from_le_bytes(file[20..28].try_into().unwrap()) as usize;
    let (head, distances) = file.split_at_mut(32 + 4 * entries.div_ceil(65_536));
    for (block, bytes) in distances.chunks(65_536).enumerate() {
        head[28 + 4 * block..][..4].copy_from_slice(&crc32fast::hash(bytes).to_le_bytes());
    }
    let (covered, checksum) = head.split_at_mut(head.len() - 4);
    checksum.copy_from_slice(&crc32fast::hash(covered).to_le_bytes());
}

fn files_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Files are forever: a change to these digests needs a new format version, and a migration.
#[test]
fn the_bytes_are_pinned_on_any_number_of_threads() {
    let fnv1a = |bytes: &[u8]| {
        bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    let digests = [(2, 2, 1), (2, 3, 1), (2, 4, 1), (3, 3, 1), (2, 5, 1), (5, 2, 3)]
        .map(|(rows, cols, threads)| fnv1a(&generated(rows, cols, threads)));
    let pinned =
        [0xb7ad15be99c2b5b4, 0xe55ccdf7ccec03d1, 0xbcd8b8b81cd60a5e, 0x57aab0ea5c811372, 0xa9c3490b292c8a17];
    assert_eq!(digests[..5], pinned);
    assert_eq!(digests[5], pinned[4]);
}

#[test]
fn the_version_1_fixture_opens_and_answers() {
    let table = Table::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/2x3-v1.tbl")).unwrap();
    table.verify().unwrap();
    let shape = Shape::new(2, 3).unwrap();
    for cells in [[1, 2, 3, 4, 5, 0], [3, 0, 1, 5, 4, 2]] {
        let target = Board::new(shape, &cells).unwrap();
        for (start, distance) in plain_search(2, 3, &cells) {
            assert_eq!(table.distance(&Board::new(shape, &start).unwrap(), &target).unwrap(), Some(distance));
        }
    }
}

#[test]
fn generated_and_embedded_tables_are_proven() {
    for (rows, cols) in [(2, 2), (2, 3), (2, 4), (3, 3)] {
        Table::embedded(Shape::new(rows, cols).unwrap()).unwrap().verify().unwrap();
        assert_eq!(fault_of(&generated(rows, cols, 1)), None);
    }
    assert_eq!(fault_of(&generated(2, 5, 2)), None);
    assert!(generated(3, 3, 1).len() <= 600_000);
}

#[test]
fn every_flipped_bit_and_every_wrong_length_is_found() {
    let sound = generated(2, 2, 1);
    for bit in 0..8 * sound.len() {
        let mut file = sound.clone();
        file[bit / 8] ^= 1 << (bit % 8);
        assert!(fault_of(&file).is_some(), "bit {bit}");
    }
    for length in 0..sound.len() {
        assert!(fault_of(&sound[..length]).is_some(), "{length} bytes");
    }
    assert_eq!(fault_of(&[&sound[..], &[0]].concat()), Some(Fault::Length { expected: 48, found: 49 }));
    assert_eq!(fault_of(b"12345678.\n123.46758\n"), Some(Fault::Foreign));
    assert_eq!(fault_of(b"TILEBASE\x02\0\0\0"), Some(Fault::Newer));
    assert_eq!(fault_of(&[&sound[..12], &[2], &sound[13..]].concat()), Some(Fault::Newer));
    assert_eq!(fault_of(b"TILEBASE_DIR=/data\n"), Some(Fault::Foreign));
}

#[test]
fn any_one_wrong_value_fails_the_proof_despite_right_checksums() {
    let sound = generated(2, 3, 1);
    for place in sound.len() - 720..sound.len() {
        for change in [1, 2, 254, 255] {
            let mut file = sound.clone();
            file[place] = file[place].wrapping_add(change);
            reseal(&mut file);
            assert!(matches!(fault_of(&file), Some(Fault::Value(_))), "byte {place} + {change}");
        }
    }
}

#[test]
fn a_damaged_block_fails_only_the_answers_in_it() {
    let mut bytes = generated(3, 3, 1);
    bytes[300_000] ^= 2;
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let shape = Shape::EIGHT_PUZZLE;
    let (damaged, sound) = (Table::open(&file).unwrap(), Table::embedded(shape).unwrap());

    let mut random = Random(3);
    let mut board = || Board::new(shape, &random.cells(9)).unwrap();
    let pairs: Vec<_> = (0..2000).map(|_| (board(), board())).collect();
    let (answered, refused): (Vec<_>, Vec<_>) =
        pairs.iter().cloned().partition(|(a, b)| damaged.distance(a, b).is_ok());
    assert_eq!(damaged.distances(&answered).unwrap(), sound.distances(&answered).unwrap());
    assert!(refused.len() > 50 && answered.len() > 1500);
    let failure = damaged.distances(&pairs).unwrap_err();
    assert_eq!(pairs[failure.index], refused[0]);
    assert!(
        failure
            .to_string()
            .contains("block 4 of the table is damaged; make a new one with `tilebase generate --size 3x3`")
    );
}

#[cfg(windows)]
#[test]
fn an_open_table_is_refused_before_the_search() {
    let folder = tempfile::tempdir().unwrap();
    let (path, generator) = (folder.path().join("table"), Generator::new(Shape::EIGHT_PUZZLE));
    generator.write(&path).unwrap();
    let open = Table::open(&path).unwrap();
    let refusal = generator.write_reporting(&path, |_| panic!("the search has begun"));
    assert!(
        matches!(refusal, Err(Error::Write { source, .. }) if source.to_string().contains("has it open"))
    );
    drop(open);
    generator.write(&path).unwrap();
}

#[cfg(unix)]
#[test]
fn an_open_table_outlives_its_replacement() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    Generator::new(Shape::EIGHT_PUZZLE).write(&path).unwrap();
    let open = Table::open(&path).unwrap();
    Generator::new(Shape::new(2, 2).unwrap()).write(&path).unwrap();
    open.verify().unwrap();
    assert_eq!(Table::open(&path).unwrap().shape().cells(), 4);
}

#[test]
fn stopping_leaves_the_old_table_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    Generator::new(Shape::new(2, 2).unwrap()).write(&path).unwrap();
    let halfway = |progress: tilebase::Progress| {
        if 2 * progress.done > progress.total { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    assert!(matches!(
        Generator::new(Shape::EIGHT_PUZZLE).write_reporting(&path, halfway),
        Err(Error::Cancelled)
    ));
    assert_eq!(fs::read(&path).unwrap(), generated(2, 2, 1));
    assert_eq!(files_in(folder.path()), ["table"]);
}

#[test]
fn a_second_generator_sweeps_the_dead_but_not_the_living() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    fs::write(folder.path().join(".tilebase-killed.partial"), "TILE").unwrap();
    let empty = fs::File::create(folder.path().join(".tilebase-killed-early.partial")).unwrap();
    empty.set_modified(std::time::UNIX_EPOCH).unwrap();
    drop(empty);
    let generator = Generator::new(Shape::new(2, 3).unwrap());
    let meanwhile = |_| {
        generator.write(&path).unwrap();
        ControlFlow::Continue(())
    };
    generator.write_reporting(&path, meanwhile).unwrap();
    assert_eq!(fs::read(&path).unwrap(), generated(2, 3, 1));
    assert_eq!(files_in(folder.path()), ["table"]);
}

#[test]
fn another_kind_of_file_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    fs::write(&path, "TILEBASE_DIR=/data").unwrap();
    let generator = Generator::new(Shape::new(2, 2).unwrap());
    assert!(matches!(generator.write(&path), Err(Error::Occupied { .. })));
    assert_eq!(fs::read(&path).unwrap(), b"TILEBASE_DIR=/data");
    let permissions = fs::metadata(&path).unwrap().permissions();
    generator.force(true).write(&path).unwrap();
    assert_eq!(fs::metadata(&path).unwrap().permissions(), permissions);
    assert!(Table::open(&path).is_ok());
    assert!(matches!(generator.force(true).write(folder.path()), Err(Error::Write { .. })));
}

#[cfg(unix)]
#[test]
fn a_link_leads_to_the_new_table_even_if_it_dangled() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("other-disk/table", &link).unwrap();
    Generator::new(Shape::new(2, 2).unwrap()).write(&link).unwrap();
    assert!(link.is_symlink() && Table::open(folder.path().join("other-disk/table")).is_ok());
}
