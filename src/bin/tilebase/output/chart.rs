//! A bar chart of the boards at each distance.

use std::io::{self, Write};

/// The end of a bar, by the eighths of a column that it fills.
const TIPS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const LONGEST_BAR: usize = 60;

/// Draws a bar for each of `counts`, which begin at distance 0.
pub fn draw(out: &mut impl Write, counts: &[u64]) -> io::Result<()> {
    let most = counts.iter().copied().fold(1, u64::max);
    let digits = most.to_string().len().max("boards".len());
    let heading = format!("distance  {:>digits$}", "boards");
    let room = super::width().saturating_sub(heading.len() + 2).clamp(1, LONGEST_BAR);
    writeln!(out, "{heading}")?;
    for (distance, &count) in counts.iter().enumerate() {
        // Rounded up, so that no distance with boards looks empty.
        let eighths = (count * 8 * room as u64).div_ceil(most) as usize;
        writeln!(out, "{distance:8}  {count:digits$}  {}{}", "█".repeat(eighths / 8), TIPS[eighths % 8])?;
    }
    Ok(())
}
