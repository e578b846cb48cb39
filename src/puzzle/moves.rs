/// One move, named for where the blank goes. The tile slides the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The blank goes down a row.
    Down,
    /// The blank goes left a column.
    Left,
    /// The blank goes right a column.
    Right,
    /// The blank goes up a row.
    Up,
}

impl Move {
    /// The four moves, in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// The move that undoes this one.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
        }
    }

    /// 0 if it changes the blank's row, and 1 if it changes its column.
    pub(crate) const fn axis(self) -> usize {
        matches!(self, Self::Left | Self::Right) as usize
    }

    /// The way from where `behind` leads to where `ahead` does, with no step that the next one undoes.
    pub fn between(behind: &[Self], ahead: &[Self]) -> Vec<Self> {
        let mut way = Vec::new();
        for step in behind.iter().rev().map(|step| step.opposite()).chain(ahead.iter().copied()) {
            if way.pop_if(|last: &mut Self| *last == step.opposite()).is_none() {
                way.push(step);
            }
        }
        way
    }
}
