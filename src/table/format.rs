//! The bytes of a table file, as `docs/table-format.md` lays them out: a head, then the distances.

use bincode::config::{self, Config};
use serde::{Deserialize, Serialize};

use crate::error::Fault;
use crate::index::Layout;
use crate::puzzle::Shape;

const MAGIC: &[u8; 8] = b"TILEBASE";
/// The magic and the version.
pub(super) const SIGNATURE_LENGTH: usize = MAGIC.len() + size_of_val(&VERSION);
/// The distances that one checksum covers.
pub(super) const BLOCK_LENGTH: usize = 1 << 16;

const VERSION: u32 = 1;
/// The kind of table that holds every board's distance in single moves.
const SINGLE_MOVES: u8 = 1;
const HEADER_LENGTH: usize = 16;
const CHECKSUM_LENGTH: usize = 4;
const INDEX_START: usize = SIGNATURE_LENGTH + HEADER_LENGTH;

#[derive(PartialEq, Serialize, Deserialize)]
struct Header {
    kind: u8,
    rows: u8,
    cols: u8,
    goals: u8,
    block_length: u32,
    entries: u64,
}

impl Header {
    fn new(layout: Layout) -> Self {
        Self {
            kind: SINGLE_MOVES,
            rows: layout.shape.rows() as u8,
            cols: layout.shape.cols() as u8,
            goals: layout.goals() as u8,
            block_length: BLOCK_LENGTH as u32,
            entries: layout.slots() as u64,
        }
    }
}

fn encoding() -> impl Config {
    config::standard().with_little_endian().with_fixed_int_encoding().with_limit::<HEADER_LENGTH>()
}

pub(super) const fn blocks(layout: Layout) -> usize {
    layout.slots().div_ceil(BLOCK_LENGTH)
}

/// The length of everything before the distances.
pub(super) const fn head_length(layout: Layout) -> usize {
    INDEX_START + (blocks(layout) + 1) * CHECKSUM_LENGTH
}

pub(super) const fn file_length(layout: Layout) -> u64 {
    (head_length(layout) + layout.slots()) as u64
}

/// Whether a file that starts so is a table, or the stump of one. Text can start with the magic,
/// as `TILEBASE_DIR=` does, but has no zeros where a version number has them.
pub(super) fn begins_like_a_table(file: &[u8]) -> bool {
    match file.strip_prefix(MAGIC) {
        Some([_, high @ ..]) if !high.is_empty() => high.iter().take(3).all(|&byte| byte == 0),
        _ => [MAGIC.as_slice(), &[VERSION as u8]].concat().starts_with(file),
    }
}

/// The shape that a file's header names, whatever has become of the rest.
pub(super) fn claimed_shape(file: &[u8]) -> Option<Shape> {
    read_header(file).ok().map(|layout| layout.shape.wide())
}

fn read_header(file: &[u8]) -> Result<Layout, Fault> {
    let rest = file.strip_prefix(MAGIC).filter(|_| begins_like_a_table(file)).ok_or(Fault::Foreign)?;
    let (version, rest) = rest.split_first_chunk().ok_or(Fault::Header)?;
    match u32::from_le_bytes(*version) {
        VERSION => {}
        0 => return Err(Fault::Header),
        _ => return Err(Fault::Newer),
    }
    let (header, _): (Header, _) =
        bincode::serde::decode_from_slice(rest, encoding()).map_err(|_| Fault::Header)?;
    if header.kind > SINGLE_MOVES {
        return Err(Fault::Newer);
    }
    let layout = Layout::new(Shape::new(header.rows.into(), header.cols.into()).map_err(|_| Fault::Header)?);
    if header == Header::new(layout) { Ok(layout) } else { Err(Fault::Header) }
}

/// The layout of a whole table file. Everything but the distances is checked.
pub(super) fn read_head(file: &[u8]) -> Result<Layout, Fault> {
    let layout = read_header(file)?;
    if file.len() as u64 != file_length(layout) {
        return Err(Fault::Length { expected: file_length(layout), found: file.len() as u64 });
    }
    let (covered, checksum) = file[..head_length(layout)].split_at(head_length(layout) - CHECKSUM_LENGTH);
    if checksum == crc32fast::hash(covered).to_le_bytes() { Ok(layout) } else { Err(Fault::Header) }
}

/// Whether a block's bytes match their checksum, in a file that [`read_head`] has accepted.
pub(super) fn block_is_intact(file: &[u8], layout: Layout, block: usize) -> bool {
    let rest = &file[head_length(layout) + block * BLOCK_LENGTH..];
    let checksum = crc32fast::hash(&rest[..rest.len().min(BLOCK_LENGTH)]);
    file[INDEX_START + block * CHECKSUM_LENGTH..].starts_with(&checksum.to_le_bytes())
}

/// Builds the head of a file from its distances, which may come in pieces of any length.
pub(super) struct HeadBuilder {
    head: Vec<u8>,
    block: crc32fast::Hasher,
    room_in_block: usize,
}

impl HeadBuilder {
    pub fn new(layout: Layout) -> Self {
        let header = bincode::serde::encode_to_vec(Header::new(layout), encoding());
        let header = header.expect("plain integers always encode");
        let head = [MAGIC.as_slice(), &VERSION.to_le_bytes(), &header].concat();
        Self { head, block: crc32fast::Hasher::new(), room_in_block: BLOCK_LENGTH }
    }

    pub fn cover(&mut self, mut distances: &[u8]) {
        while !distances.is_empty() {
            if self.room_in_block == 0 {
                self.end_block();
            }
            let (piece, rest) = distances.split_at(self.room_in_block.min(distances.len()));
            self.block.update(piece);
            self.room_in_block -= piece.len();
            distances = rest;
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.end_block();
        self.head.extend(crc32fast::hash(&self.head).to_le_bytes());
        self.head
    }

    fn end_block(&mut self) {
        self.head.extend(std::mem::take(&mut self.block).finalize().to_le_bytes());
        self.room_in_block = BLOCK_LENGTH;
    }
}
