use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap_mangen::Man;

use crate::output::stdout;

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  tilebase man > ~/.local/share/man/man1/tilebase.1")]
pub struct Args {}

impl Args {
    pub fn run(self, program: clap::Command) -> Result<ExitCode> {
        stdout::buffered(|out| Ok(render(program.disable_help_subcommand(true), out)?))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// One page for the whole program, with a section for each command.
fn render(mut program: clap::Command, out: &mut impl Write) -> io::Result<()> {
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    for command in program.get_subcommands_mut() {
        writeln!(out, ".SH {}\n.nf", command.get_name().to_uppercase())?;
        for line in command.clone().term_width(72).render_help().to_string().lines() {
            // `\&` keeps a line that starts with a dot from being a request.
            writeln!(out, r"\&{}", line.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq"))?;
        }
        writeln!(out, ".fi")?;
    }
    page.render_version_section(out)
}
