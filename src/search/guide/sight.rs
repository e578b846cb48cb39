//! How each way looks from a tile that slides in some direction.

use std::sync::OnceLock;

use super::ways::{Grain, REACH, Steps, Way, way};
use crate::threads::made_once;

/// The four directions of a tile.
pub const DIRECTIONS: [Steps; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// What is looked up about a way. The outside has zeros, which as bytes cost no memory until they are touched.
pub type Traits = [u8; 8];
/// Its class in each of these grains, by their places here.
const GRAINS: [Grain; 4] = [Grain::Coarse, Grain::FINE, Grain::FINE.moving(), Grain::WIDE.moving()];
pub const COARSE: usize = 0;
pub const FINE: usize = 1;
pub const MOVING_FINE: usize = 2;
pub const MOVING_WIDE: usize = 3;
/// 1 if it lies wholly across the direction, and then its steps that way, as an `i8`.
pub const IS_ACROSS: usize = 4;
pub const ACROSS: usize = 5;

/// By way, so that no index needs a check. Only some hundreds are read on any one shape.
pub type Sight = [Traits; 1 << Way::BITS];

/// By direction.
pub fn sights() -> &'static [Box<Sight>; 4] {
    static SIGHTS: OnceLock<[Box<Sight>; 4]> = OnceLock::new();
    made_once(&SIGHTS, || DIRECTIONS.map(sight))
}

/// The cell that a tile which goes in this `direction` sees so many steps ahead and aside.
pub const fn seen_at([long, short]: Steps, [ahead, aside]: Steps) -> Steps {
    [ahead * long - aside * short, ahead * short + aside * long]
}

fn sight([forward, sideways]: Steps) -> Box<Sight> {
    let mut sight = vec![Traits::default(); 1 << Way::BITS];
    for steps in
        (-REACH[0]..=REACH[0]).flat_map(|long| (-REACH[1]..=REACH[1]).map(move |short| [long, short]))
    {
        let (traits, seen) = (&mut sight[usize::from(way(steps))], seen_at([forward, -sideways], steps));
        traits[..GRAINS.len()].copy_from_slice(&GRAINS.map(|grain| grain.class(seen) as u8));
        (traits[IS_ACROSS], traits[ACROSS]) = (u8::from(seen[0] == 0), seen[1] as u8);
    }
    sight.try_into().expect("it has that length")
}
