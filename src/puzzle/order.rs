use super::Move;

/// An order of the blank's four directions, which ranks solutions as a dictionary ranks words.
///
/// The default is `dlru`. Parse any other from its letters, as in `"udlr".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Move; 4]);

impl Order {
    /// The order that ranks `moves` from first to last, if each is there once.
    pub fn new(moves: [Move; 4]) -> Option<Self> {
        Move::ALL.iter().all(|step| moves.contains(step)).then_some(Self(moves))
    }

    pub(crate) const fn moves(self) -> [Move; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Move::ALL)
    }
}
