//! The options that say how to read a file.

use tilebase::internal::text::Blank;
use tilebase::{Shape, Target};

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

    /// Read this character as the blank too; with #, there are no comments
    #[arg(long, value_name = "C", default_value = "0", hide_default_value = true, help_heading = headings::READING)]
    pub blank: Blank,

    /// Drop the first N lines
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, help_heading = headings::READING)]
    skip_lines: u64,

    /// Skip lines of words between the cases of a text file, such as `Case 2:`
    #[arg(long, help_heading = headings::READING)]
    skip_headings: bool,

    /// Do not say on stderr what was assumed
    #[arg(long, short, help_heading = headings::READING)]
    pub quiet: bool,
}

impl FileArgs {
    pub fn rules(&self, size: Option<Shape>, target: Option<Target>) -> Rules {
        let selectors = [&self.start_field, &self.target_field, &self.moves_field].map(Clone::clone);
        let &Self { input_format: format, blank, skip_lines, skip_headings, quiet, .. } = self;
        Rules { format, size, blank, target, selectors, skip_lines, skip_headings, quiet, ..Rules::default() }
    }
}
