//! The options that say how to read a file.

use anyhow::{Result, anyhow};
use tilebase::{Reading, Shape};

use super::pair::parse_target;
use super::rules::{InputFormat, Rules};
use super::selector::Selector;
use crate::headings;

// A doc comment here would become a command's help.
#[derive(clap::Args)]
pub struct FileArgs {
    /// The file's format [default: by its extension, else text]
    #[arg(long, value_name = "FORMAT", help_heading = headings::READING)]
    input_format: Option<InputFormat>,

    /// Where the start is: a name, a path such as meta.board, or columns such as 2 or 2-10
    #[arg(long, value_name = "FIELD", help_heading = headings::READING)]
    start_field: Option<Selector>,

    /// Where the target is
    #[arg(long, value_name = "FIELD", help_heading = headings::READING)]
    target_field: Option<Selector>,

    /// Where the moves are, for `check`
    #[arg(long, value_name = "FIELD", help_heading = headings::READING)]
    moves_field: Option<Selector>,

    /// Take any words as tiles, which may repeat, with ? for any tile in a target
    #[arg(long)]
    pub(super) labels: bool,

    /// Read this character as the blank too; with #, there are no comments. With --labels, this label alone
    #[arg(long, value_name = "C", allow_hyphen_values = true, help_heading = headings::READING)]
    blank: Option<String>,

    /// Drop the first N lines
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, help_heading = headings::READING)]
    skip_lines: u64,

    /// Skip lines of words between the cases of a text file, such as `Case 2:`
    #[arg(long, conflicts_with = "labels", help_heading = headings::READING)]
    skip_headings: bool,

    /// Do not say on stderr what was assumed
    #[arg(long, short, help_heading = headings::READING)]
    pub quiet: bool,
}

impl FileArgs {
    /// With any `target` of every record, as it was given.
    pub fn rules(&self, size: Option<Shape>, target: Option<&str>) -> Result<Rules> {
        let selectors = [&self.start_field, &self.target_field, &self.moves_field].map(Clone::clone);
        let &Self { input_format: format, skip_lines, skip_headings, quiet, .. } = self;
        // A label is any word, and is the only blank.
        let (label, character) =
            if self.labels { (self.blank.clone(), None) } else { (None, self.blank.as_deref()) };
        let blank = character.unwrap_or("0").parse().map_err(|cause| anyhow!("--blank: {cause}"))?;
        let reading = Reading { size, has_labels: self.labels, blank: label };
        let rules =
            Rules { format, reading, blank, selectors, skip_lines, skip_headings, quiet, ..Rules::default() };
        Ok(Rules { target: target.map(|text| parse_target(text, &rules)).transpose()?, ..rules })
    }
}
