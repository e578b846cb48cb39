//! Output that comes from a table and not from a file, such as an export.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::lock;
use super::ordered::{self, Step, Work};
use crate::output::stdout;

/// Writes what `write` makes of each of `parts`, in order, on so many threads.
pub fn list<P: Send + 'static>(
    parts: impl Iterator<Item = P> + Send + 'static,
    write: impl Fn(P, &mut Vec<u8>) -> Result<()> + Send + Sync + 'static,
    threads: usize,
) -> Result<()> {
    ordered::run(&Arc::new(Listing { parts: Mutex::new(parts), write }), threads)
}

struct Listing<I, W> {
    parts: Mutex<I>,
    write: W,
}

impl<I, W> Work for Listing<I, W>
where
    I: Iterator<Item: Send> + Send + 'static,
    W: Fn(I::Item, &mut Vec<u8>) -> Result<()> + Send + Sync + 'static,
{
    type Task = I::Item;
    type Output = (Vec<u8>, Result<()>);

    fn fetch(&self) -> Option<I::Item> {
        lock(&self.parts).next()
    }

    fn run(&self, part: I::Item) -> Step<Self> {
        let mut bytes = Vec::new();
        let outcome = (self.write)(part, &mut bytes);
        Step::Done((bytes, outcome))
    }

    fn write(&self, (bytes, outcome): Self::Output) -> Result<ControlFlow<()>> {
        stdout::write(&bytes).and(outcome).map(ControlFlow::Continue)
    }

    fn weight((bytes, _): &Self::Output) -> usize {
        bytes.capacity()
    }
}
