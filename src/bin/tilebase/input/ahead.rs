//! Reading a pipe on a thread of its own.
//!
//! A pipe gives little at a time, and a record that has not all arrived is read again from its start. For a very long
//! one, that would take quadratic time. This gives all that has come meanwhile, and waits only if nothing has.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

const PIECE_BYTES: usize = 64 << 10;
const MOST_PIECES: usize = 256;

pub struct Ahead {
    pieces: Receiver<io::Result<Vec<u8>>>,
    arrived: VecDeque<u8>,
    /// It comes after what has arrived.
    failure: Option<io::Error>,
}

impl Ahead {
    pub fn new(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(MOST_PIECES);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; PIECE_BYTES];
            loop {
                let piece = pipe.read(&mut buffer).map(|count| buffer[..count].to_vec());
                if piece.as_ref().is_ok_and(Vec::is_empty) || sender.send(piece).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { pieces, arrived: VecDeque::new(), failure: None })
    }
}

impl Read for Ahead {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.arrived.len() < buffer.len() && self.failure.is_none() {
            match if self.arrived.is_empty() { self.pieces.recv().ok() } else { self.pieces.try_recv().ok() }
            {
                Some(Ok(piece)) => self.arrived.extend(piece),
                Some(Err(error)) => self.failure = Some(error),
                None => break,
            }
        }
        self.failure.take_if(|_| self.arrived.is_empty()).map_or_else(|| self.arrived.read(buffer), Err)
    }
}
