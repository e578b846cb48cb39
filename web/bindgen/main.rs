//! `wasm-bindgen`, at the version in `Cargo.lock`. Any other fails, and this way there is none to install.
//! It also compresses the module.

use std::fs::File;
use std::num::NonZeroU64;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: bindgen MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .out_name("native")
        .generate(folder)?;
    // Zopfli's gzip is some 4% smaller than zlib's best.
    let options = Options { iteration_count: NonZeroU64::new(3).expect("it is not 0"), ..Options::default() };
    let [bound, packed] = ["native_bg.wasm", "native_bg.wasm.gz"].map(|name| Path::new(folder).join(name));
    Ok(zopfli::compress(options, Format::Gzip, File::open(bound)?, File::create(packed)?)?)
}
