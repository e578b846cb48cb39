use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap_complete::Shell;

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
        // Through a buffer, because the generator panics on a failed write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "tilebase", &mut script);
        io::stdout().write_all(&script).context("cannot write the script")?;
        Ok(ExitCode::SUCCESS)
    }
}
