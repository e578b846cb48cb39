//! A tile's *way home*: the rows and columns that it must still go. It is nearly all that the guide knows of a tile, so one
//! set of weights serves every shape and target.

/// So many steps along the board's longer side, and along its shorter one.
pub type Steps = [i32; 2];

/// [`Steps`] as one number, which adds and subtracts as they do.
pub type Way = u16;

/// The most steps between two ways that are compared, on the longest and on the widest board that a beam takes.
pub const REACH: Steps = [44, 17];

/// No tile. It lies so far from every way that no difference with it is taken for one.
pub const OUTSIDE: Way = 1 << 15;
/// The first classes of every grain are two *marks*: the outside, and then the blank.
pub const MARKS: usize = 2;
pub const BLANK_CLASS: usize = 1;

pub const fn way([long, short]: Steps) -> Way {
    (long * (2 * REACH[1] + 2) + short) as Way
}

/// How finely ways are sorted into classes.
#[derive(Clone, Copy)]
pub enum Grain {
    /// At home, one step or more straight ahead, or into one of the four quarters.
    Coarse,
    /// From the first of these steps to the second, on each axis. Any more count as the last.
    Within(Steps, Steps),
}

impl Grain {
    pub const FINE: Self = Self::Within([-3, -3], [3, 3]);
    pub const WIDE: Self = Self::Within([-5, -5], [5, 5]);

    #[rustfmt::skip]
    const HEADINGS: [Steps; 13] = [
        [0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [2, 0], [-2, 0], [0, 2], [0, -2], [1, 1], [1, -1], [-1, 1], [-1, -1],
    ];

    /// One that tells the class in this grain both before and after a step on the first axis.
    pub const fn moving(self) -> Self {
        let Self::Within(least, [long, short]) = self else { panic!("it has no range") };
        Self::Within(least, [long + 1, short])
    }

    pub const fn classes(self) -> usize {
        MARKS
            + match self {
                Self::Coarse => Self::HEADINGS.len(),
                Self::Within(least, most) => ((most[0] + 1 - least[0]) * (most[1] + 1 - least[1])) as usize,
            }
    }

    pub fn class(self, steps: Steps) -> usize {
        MARKS
            + match self {
                Self::Coarse => {
                    let most = if steps.contains(&0) { 2 } else { 1 };
                    let steps = steps.map(|steps| steps.clamp(-most, most));
                    Self::HEADINGS.iter().take_while(|&&heading| heading != steps).count()
                }
                Self::Within(least, most) => {
                    let [long, short] =
                        [0, 1].map(|axis| steps[axis].clamp(least[axis], most[axis]) - least[axis]);
                    (long * (most[1] + 1 - least[1]) + short) as usize
                }
            }
    }

    /// Each class that is no mark, with its shortest way.
    pub fn ways(self) -> impl Iterator<Item = (usize, Steps)> {
        (MARKS..).zip((0..self.classes() - MARKS).map(move |place| match self {
            Self::Coarse => Self::HEADINGS[place],
            Self::Within(least, most) => {
                let (place, row) = (place as i32, most[1] + 1 - least[1]);
                [least[0] + place / row, least[1] + place % row]
            }
        }))
    }
}
