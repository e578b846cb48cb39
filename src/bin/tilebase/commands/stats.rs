use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use tilebase::{Board, Table};

use crate::input::KeptValues;
use crate::output::{Field, Format, Sheet, Value, chart, stdout};
use crate::tables::TableArgs;
use crate::target::TargetArgs;

/// The most of the hardest boards that are listed.
const LISTED: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tilebase stats --target snail
  tilebase stats 2x4 --format csv")]
pub struct Args {
    #[command(flatten)]
    target: TargetArgs,

    /// How to write the counts; CSV and JSON give them alone
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    table: TableArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let target = self.target.board()?;
        let tables = self.table.open()?;
        let table = tables.complete(target.shape())?;
        let counts = table.depth_counts(&target)?;
        stdout::buffered(|out| {
            if self.format == Format::Text {
                return report(out, table, &target, &counts);
            }
            let (sheet, mut rows) =
                (Sheet::new(self.format, vec![Field::Distance, Field::Boards]), Vec::new());
            sheet.header(&mut rows);
            for (distance, &boards) in (0..).zip(&counts) {
                let value =
                    |field: Field| Value::Count(if field == Field::Boards { boards } else { distance });
                sheet.row(&mut rows, KeptValues::default(), value);
            }
            Ok(out.write_all(&rows)?)
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

fn report(out: &mut impl Write, table: &Table, target: &Board, counts: &[u64]) -> Result<()> {
    let boards: u64 = counts.iter().sum();
    let moves: u64 = (0..).zip(counts).map(|(distance, count)| distance * count).sum();
    let (greatest, &hardest) = (0..=u8::MAX).zip(counts).next_back().unwrap_or((0, &0));
    chart::draw(out, counts)?;
    writeln!(out, "\ntarget   {target}")?;
    writeln!(out, "boards   {boards}")?;
    writeln!(out, "mean     {:.2} moves", moves as f64 / boards as f64)?;
    writeln!(out, "hardest  {hardest} at {greatest} moves")?;
    for (board, _) in table.boards(target, greatest..)?.take(LISTED) {
        writeln!(out, "         {board}")?;
    }
    if hardest > LISTED as u64 {
        let more = hardest - LISTED as u64;
        writeln!(out, "         and {more} more; scramble lists all with --distance max --count {hardest}")?;
    }
    Ok(())
}
