//! The options that several commands have for what they write.

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tilebase::{AnswerForm, Notation, Order};

use super::Format;
use crate::headings;
use crate::input::Keep;

const NOTATIONS: [(&str, &str); 5] = [
    ("blank", "Where the blank goes: lul"),
    ("words", "The same in words: Left Up Left"),
    ("tile", "Where the tile slides, with runs as R2: RDR"),
    ("tile-words", "The same in words: Right Down Right"),
    ("numbers", "The tile that moves: 8 5 4"),
];
const FOR_READING: [(&str, &str); 3] = [
    ("any", "Whichever form each answer has, with the blank's directions"),
    ("any-tile", "The same, with the tile's directions"),
    ("distance", "The number of moves alone: 3"),
];

#[derive(Clone, Copy, clap::Args)]
pub struct MoveArgs {
    /// How to write moves
    #[arg(long, default_value = "blank", value_parser = described(NOTATIONS).try_map(|name| name.parse::<Notation>()), help_heading = headings::OUTPUT)]
    pub notation: Notation,

    /// The order of the blank's directions, which breaks ties between shortest solutions; or any, which is
    /// faster on a hard board
    #[arg(long, default_value = "dlru", help_heading = headings::OUTPUT)]
    pub order: Order,
}

// What to add to each distance. A doc comment here would become a command's help.
#[derive(Clone, Copy, clap::Args)]
#[command(
    group(clap::ArgGroup::new("has_moves").args(["solve", "details"]).multiple(true)),
    mut_arg("notation", |arg| arg.requires("has_moves")),
    mut_arg("order", |arg| arg.requires("has_moves"))
)]
pub struct ExtraArgs {
    /// Add a shortest solution, or with --estimate a short one
    #[arg(long, help_heading = headings::OUTPUT)]
    pub solve: bool,

    /// Add the fields `next`, every best first move, and `solutions`, how many are shortest
    #[arg(long, help_heading = headings::OUTPUT)]
    pub details: bool,

    #[command(flatten)]
    pub moves: MoveArgs,
}

#[derive(clap::Args)]
pub struct KeepArgs {
    /// Put these fields of the input first in each record: NAME,... or all
    #[arg(long, value_name = "NAMES", help_heading = headings::OUTPUT)]
    keep: Option<Keep>,
}

impl KeepArgs {
    pub fn for_format(&self, format: Format) -> Result<Option<Keep>> {
        ensure_fields(format, "--keep", self.keep.is_some())?;
        Ok(self.keep.clone())
    }
}

/// Fails if an `option` that adds fields is given for output that has none.
pub fn ensure_fields(format: Format, option: &str, is_given: bool) -> Result<()> {
    ensure!(
        !is_given || format != Format::Text,
        "{option} adds fields, which text lacks: give --format csv or --format jsonl"
    );
    Ok(())
}

/// Reads the `--notation` of an answer.
pub fn form_parser() -> impl TypedValueParser<Value = AnswerForm> {
    described(NOTATIONS.into_iter().chain(FOR_READING)).try_map(|name| name.parse::<AnswerForm>())
}

/// Takes one of these names, each with its help.
pub fn described(values: impl IntoIterator<Item = (&'static str, &'static str)>) -> PossibleValuesParser {
    PossibleValuesParser::new(values.into_iter().map(|(name, help)| PossibleValue::new(name).help(help)))
}
