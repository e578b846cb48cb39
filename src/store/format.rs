//! The bytes of a table file, as `docs/table-format.md` lays them out: a head, then the body.

use bincode::config::{self, Config};
use serde::{Deserialize, Serialize};

use crate::error::Fault;
use crate::puzzle::{Metric, Shape};

const MAGIC: &[u8; 8] = b"TILEBASE";
/// The magic and the version.
pub(super) const SIGNATURE_LENGTH: usize = MAGIC.len() + size_of_val(&VERSION);

const VERSION: u32 = 1;
const HEADER_LENGTH: usize = 16;
const CHECKSUM_LENGTH: usize = 4;
const INDEX_START: usize = SIGNATURE_LENGTH + HEADER_LENGTH;

/// What a table holds. The numbers are those in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Every board's distance, in single moves.
    Complete = 1,
    /// The distances of some of the tiles, on a shape of 13 to 25 cells.
    Patterns = 2,
    /// Every board's distance, in multi-tile moves.
    MultiTile = 3,
    /// The distances of 4x4 with its tiles in four colours, in multi-tile moves.
    Tracks = 4,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Complete, Self::Patterns, Self::MultiTile, Self::Tracks];

    pub const fn metric(self) -> Metric {
        match self {
            Self::Complete | Self::Patterns => Metric::Single,
            Self::MultiTile | Self::Tracks => Metric::Multi,
        }
    }
}

/// What a table says of itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Header {
    pub kind: Kind,
    /// No wider than tall.
    pub shape: Shape,
    /// The goals or patterns in the body.
    pub parts: usize,
    /// The bytes that one checksum covers: a power of two.
    pub block_length: usize,
    /// The bytes in the body.
    pub length: usize,
}

/// The header that a table of some kind and shape must have, if this release knows of one.
pub(crate) type Expected = fn(Kind, Shape) -> Option<Header>;

/// A header as it is written.
#[derive(PartialEq, Serialize, Deserialize)]
struct Fields {
    kind: u8,
    rows: u8,
    cols: u8,
    parts: u8,
    block_length: u32,
    length: u64,
}

impl Header {
    /// One search touches thousands of blocks once each, so they are as small as a page of memory.
    pub const SEARCHED_BLOCK_LENGTH: usize = 1 << 12;

    fn fields(&self) -> Fields {
        Fields {
            kind: self.kind as u8,
            rows: self.shape.rows() as u8,
            cols: self.shape.cols() as u8,
            parts: self.parts as u8,
            block_length: self.block_length as u32,
            length: self.length as u64,
        }
    }

    pub(super) const fn blocks(&self) -> usize {
        self.length.div_ceil(self.block_length)
    }

    /// The length of everything before the body.
    pub(super) const fn head_length(&self) -> usize {
        INDEX_START + (self.blocks() + 1) * CHECKSUM_LENGTH
    }

    pub const fn file_length(&self) -> u64 {
        (self.head_length() + self.length) as u64
    }
}

fn encoding() -> impl Config {
    config::standard().with_little_endian().with_fixed_int_encoding().with_limit::<HEADER_LENGTH>()
}

/// Whether a file that starts so is a table, or the stump of one. Text can start with the magic,
/// as `TILEBASE_DIR=` does, but has no zeros where a version number has them.
pub(super) fn begins_like_a_table(file: &[u8]) -> bool {
    match file.strip_prefix(MAGIC) {
        Some([_, high @ ..]) if !high.is_empty() => high.iter().take(3).all(|&byte| byte == 0),
        _ => [MAGIC.as_slice(), &[VERSION as u8]].concat().starts_with(file),
    }
}

/// A file's header, whatever has become of the rest.
pub(super) fn read_header(file: &[u8], expected: Expected) -> Result<Header, Fault> {
    let rest = file.strip_prefix(MAGIC).filter(|_| begins_like_a_table(file)).ok_or(Fault::Foreign)?;
    let (version, rest) = rest.split_first_chunk().ok_or(Fault::Header)?;
    match u32::from_le_bytes(*version) {
        VERSION => {}
        0 => return Err(Fault::Header),
        _ => return Err(Fault::Newer),
    }
    let (fields, _): (Fields, _) =
        bincode::serde::decode_from_slice(rest, encoding()).map_err(|_| Fault::Header)?;
    let kind = Kind::ALL.into_iter().find(|&kind| kind as u8 == fields.kind);
    let shape = Shape::new(fields.rows.into(), fields.cols.into()).ok();
    match kind.zip(shape).and_then(|(kind, shape)| expected(kind, shape)) {
        Some(header) if header.fields() == fields => Ok(header),
        None if fields.kind > Kind::Complete as u8 => Err(Fault::Newer),
        _ => Err(Fault::Header),
    }
}

/// The header of a whole table file. Everything but the body is checked.
pub(super) fn read_head(file: &[u8], expected: Expected) -> Result<Header, Fault> {
    let header = read_header(file, expected)?;
    if file.len() as u64 != header.file_length() {
        return Err(Fault::Length { expected: header.file_length(), found: file.len() as u64 });
    }
    let (covered, checksum) = file[..header.head_length()].split_at(header.head_length() - CHECKSUM_LENGTH);
    if checksum == crc32fast::hash(covered).to_le_bytes() { Ok(header) } else { Err(Fault::Header) }
}

/// Whether the `bytes` of a block match their checksum, in a file that [`read_head`] has accepted.
pub(super) fn is_intact(file: &[u8], block: usize, bytes: &[u8]) -> bool {
    file[INDEX_START + block * CHECKSUM_LENGTH..].starts_with(&crc32fast::hash(bytes).to_le_bytes())
}

/// Builds the head of a file from its body, which may come in pieces of any length.
pub(super) struct HeadBuilder {
    head: Vec<u8>,
    block: crc32fast::Hasher,
    block_length: usize,
    room_in_block: usize,
}

impl HeadBuilder {
    pub fn new(header: &Header) -> Self {
        let fields = bincode::serde::encode_to_vec(header.fields(), encoding());
        let fields = fields.expect("plain integers always encode");
        let (head, block_length) =
            ([MAGIC.as_slice(), &VERSION.to_le_bytes(), &fields].concat(), header.block_length);
        Self { head, block: crc32fast::Hasher::new(), block_length, room_in_block: block_length }
    }

    pub fn cover(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            if self.room_in_block == 0 {
                self.end_block();
            }
            let (piece, rest) = bytes.split_at(self.room_in_block.min(bytes.len()));
            self.block.update(piece);
            self.room_in_block -= piece.len();
            bytes = rest;
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.end_block();
        self.head.extend(crc32fast::hash(&self.head).to_le_bytes());
        self.head
    }

    fn end_block(&mut self) {
        self.head.extend(std::mem::take(&mut self.block).finalize().to_le_bytes());
        self.room_in_block = self.block_length;
    }
}
