//! Every test of the library and the program from outside. They are one program, as each would link the library.

mod any_size;
#[cfg(feature = "cli")]
mod batch;
mod common;
mod distances;
#[cfg(feature = "cli")]
mod docs;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod edges;
#[cfg(feature = "cli")]
mod fast_paths;
mod fifteen;
mod grammar;
#[cfg(feature = "cli")]
mod input;
mod labels;
mod large_tables;
mod multi_tile;
mod patterns;
mod pushes;
mod scramble;
mod solve;
#[cfg(feature = "cli")]
mod table_commands;
mod table_file;
#[cfg(feature = "cli")]
mod tasks;
