//! The groups of options in `--help`. A command's own options come first, under none.

pub const OUTPUT: &str = "Output";
pub const READING: &str = "Reading a file";
pub const TABLES: &str = "Tables and speed";
