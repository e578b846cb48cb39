//! The native half of the Python package. It converts values and errors, and holds no puzzle logic.

mod arrays;
mod batches;
mod boards;
mod errors;
mod found;
mod functions;
mod generate;
mod grade;
mod lists;
mod options;
mod search;
mod table;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        errors::TableError,
        functions::{apply, is_solvable, neighbours, to_array, to_strings},
        generate::generate,
        table::Table,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python names it so")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
