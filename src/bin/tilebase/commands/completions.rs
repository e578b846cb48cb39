use std::any::TypeId;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ValueHint};
use clap_complete::Shell;

use crate::output::stdout;

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  tilebase completions bash > ~/.local/share/bash-completion/completions/tilebase")]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

impl Args {
    pub fn run(self, mut program: clap::Command) -> Result<ExitCode> {
        program.build();
        let mut program = program.mut_subcommands(|command| command.mut_args(with_hint));
        // Through a buffer, because the generator panics on a failed write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "tilebase", &mut script);
        stdout::write(&script)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Unless it is told otherwise, a shell offers file names for any value.
fn with_hint(arg: Arg) -> Arg {
    let is_path = arg.get_value_parser().type_id() == TypeId::of::<PathBuf>();
    match arg.get_long() {
        Some("target") => arg.value_parser(["standard", "blank-first", "snail"]),
        Some("size") => arg.value_parser(["2x2", "2x3", "2x4", "3x3", "2x5", "3x4", "2x6", "4x4", "5x5"]),
        _ if arg.get_action().takes_values() && !is_path => arg.value_hint(ValueHint::Other),
        _ => arg,
    }
}
