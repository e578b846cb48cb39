//! The table folder, where generated tables are found without being named.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::error::Error;
use crate::puzzle::{Metric, Shape};

/// Where the table of this shape and metric belongs.
pub(crate) fn path_of(shape: Shape, metric: Metric) -> Result<PathBuf, Error> {
    let folder = match env::var_os("TILEBASE_DIR").filter(|folder| !folder.is_empty()) {
        Some(folder) => PathBuf::from(folder),
        None => {
            let native = etcetera::base_strategy::choose_native_strategy();
            native.map_err(|_| Error::NoFolder)?.cache_dir().join("tilebase")
        }
    };
    let suffix = if metric == Metric::Multi { "-multi" } else { "" };
    Ok(folder.join(format!("{}{suffix}.tbl", shape.wide())))
}
