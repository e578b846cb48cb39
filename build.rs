//! Runs the library's own generator on the small shapes, so that their tables need no set-up.

// The generator needs only a part of these modules.
#[allow(dead_code, unused_imports)]
#[path = "src/complete"]
mod complete {
    pub mod index;
    pub mod search;
}
#[allow(dead_code, unused_imports)]
#[path = "src/puzzle/mod.rs"]
mod puzzle;
#[allow(dead_code)]
#[path = "src/search/patterns"]
mod patterns {
    pub mod generate;
    pub mod geometry;
    pub mod plans;
    pub mod space;
    pub mod tier;
}
#[path = "src/search/pruning/machine.rs"]
mod pruning;
#[allow(dead_code)]
#[path = "src/threads.rs"]
mod threads;

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also runs this again whenever the modules above change, since they are part of it.
    println!("cargo::rerun-if-changed=build.rs");
    let pruners: Vec<_> = (0..pruning::KINDS.len()).map(pruning::build).collect();
    let fingerprints = Vec::from_iter(pruners.iter().map(pruning::fingerprint));
    println!("cargo::rustc-env=PRUNER_FINGERPRINTS={}", fingerprints.join(","));
    // WebAssembly searches at run time instead.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|families| families.contains("wasm")) {
        return Ok(());
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    for (rows, cols) in [(2, 2), (2, 3), (2, 4), (3, 3)] {
        let shape = puzzle::Shape::new(rows, cols)?;
        for metric in [puzzle::Metric::Single, puzzle::Metric::Multi] {
            let search =
                complete::search::Search::new(complete::index::Layout::new(shape), metric, NonZeroUsize::MIN);
            fs::write(folder.join(format!("{shape}.{}", metric as usize)), search.all_goals())?;
        }
    }
    for (kind, pruner) in pruners.iter().enumerate() {
        fs::write(folder.join(format!("pruner.{kind}")), pruner.as_flattened().as_flattened())?;
    }
    let plan = patterns::plans::Plan::number(puzzle::Shape::FIFTEEN_PUZZLE).ok_or("4x4 has a plan")?;
    let tier = patterns::tier::Tier::new(puzzle::Shape::FIFTEEN_PUZZLE, patterns::plans::PLANS[plan].small);
    let pages = patterns::space::Pages::new(tier.geometry, tier.tiles());
    let small = patterns::generate::build_all(&tier, &pages, threads::all_cores().get());
    Ok(fs::write(folder.join("4x4.patterns"), small)?)
}
