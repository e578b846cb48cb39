use super::Move;

/// An order of the blank's four directions, which ranks solutions as a dictionary ranks words.
///
/// The default is `dlru`. Parse any other from its letters, as in `"udlr".parse()`, or from `"any"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order(Option<[Move; 4]>);

impl Order {
    /// Whichever shortest solution a search comes to, which on a hard board may take a third of the time. It is the same
    /// on any machine and threads, but may differ with the tables, the limits or the release. Lists of moves and of
    /// solutions keep the default order.
    pub const ANY: Self = Self(None);

    /// The order that ranks `moves` from first to last, if each is there once.
    pub fn new(moves: [Move; 4]) -> Option<Self> {
        Move::ALL.iter().all(|step| moves.contains(step)).then_some(Self(Some(moves)))
    }

    /// Whether it prefers some shortest solutions to others, as all do but [`ANY`](Self::ANY).
    pub(crate) fn ranks(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn moves(self) -> [Move; 4] {
        self.0.unwrap_or(Move::ALL)
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Some(Move::ALL))
    }
}
