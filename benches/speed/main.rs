//! The speed goals, each as a ratio of two times taken in turn, with the answers checked.
//!
//! `cargo bench` runs every group; `cargo bench -- batch library` runs the named ones.

mod batch;
mod bounded;
#[allow(dead_code, unused_imports, reason = "the benchmarks use a part of it")]
#[path = "../../tests/suite/common/mod.rs"]
mod common;
mod fifteen;
mod labels;
mod large;
mod library;
mod measure;
mod patterns;
mod peers;
mod published;
mod pushes;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let groups: [(&str, fn()); 10] = [
        ("library", library::run),
        ("batch", batch::compact),
        ("formats", batch::formats),
        ("large", large::run),
        ("fifteen", fifteen::run),
        ("pushes", pushes::run),
        ("patterns", patterns::run),
        ("bounded", bounded::run),
        ("published", published::run),
        ("labels", labels::run),
    ];
    println!("| Work | Time | Beside | Its time | Ratio | Goal |\n|---|--:|---|--:|--:|--:|");
    for (name, run) in groups {
        if wanted.is_empty() || wanted.iter().any(|group| group == name) {
            run();
        }
    }
}
