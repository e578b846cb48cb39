//! The cheapest way to give each of some cells a tile of its own.

use crate::puzzle::Shape;

/// The work grows with the cube of the cells. Past so many, each takes the nearest tile that is left.
pub(super) const MOST_ASSIGNED: usize = 1024;

/// What it costs to bring a tile so many steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Price {
    /// A move for each, which no solution can beat.
    Steps,
    /// More for each further step. Solutions are shorter where no tile has far to go.
    Rising,
}

impl Price {
    pub const fn of(self, steps: usize) -> usize {
        match self {
            Self::Steps => steps,
            Self::Rising => steps * (steps + 3) / 2,
        }
    }
}

/// A tile, as the search for one home sees it.
#[derive(Clone, Copy)]
struct Offer {
    place: [u8; 2],
    /// The home that has it so far.
    owner: Option<usize>,
    /// What the homes that compete for it have added to its cost, less what it would cost if it were left over.
    premium: i32,
    /// The least that it costs to free it for the new home, and the tile whose owner would then take it.
    cost: i32,
    taker: Option<usize>,
    is_settled: bool,
}

/// For each of `homes`: the cell of its tile, among no fewer `tiles`. One that is left over costs so many steps as `exits`
/// has for its cell.
///
/// Homes join one at a time. Each takes a tile, whose owner takes another, and so on up to a free one, by the cheapest such
/// chain. Premiums keep every link's cost from being negative, so Dijkstra's search finds it.
pub(super) fn assign(
    shape: Shape,
    homes: &[usize],
    tiles: &[usize],
    exits: &[u8],
    price: Price,
) -> Vec<usize> {
    let place = |cell: usize| [cell / shape.cols(), cell % shape.cols()].map(|at| at as u8);
    let cost = |home: [u8; 2], offer: &Offer| {
        let steps =
            usize::from(home[0].abs_diff(offer.place[0])) + usize::from(home[1].abs_diff(offer.place[1]));
        price.of(steps) as i32 + offer.premium
    };
    let offer = |&cell: &usize| Offer {
        place: place(cell),
        owner: None,
        premium: -(price.of(exits[cell].into()) as i32),
        cost: 0,
        taker: None,
        is_settled: false,
    };
    let (mut offers, is_greedy): (Vec<Offer>, _) =
        (tiles.iter().map(offer).collect(), homes.len() > MOST_ASSIGNED);
    for newcomer in 0..homes.len() {
        for offer in &mut offers {
            (offer.cost, offer.taker, offer.is_settled) =
                (i32::MAX, None, is_greedy && offer.owner.is_some());
        }
        let (mut seeker, mut given_up, mut spent) = (place(homes[newcomer]), None, 0);
        let (mut tile, total) = loop {
            let mut best = (0, (i32::MAX, true));
            for (tile, offer) in offers.iter_mut().enumerate().filter(|(_, offer)| !offer.is_settled) {
                if spent + cost(seeker, offer) < offer.cost {
                    (offer.cost, offer.taker) = (spent + cost(seeker, offer), given_up);
                }
                // Of equal ones, a free tile ends the chain.
                if (offer.cost, offer.owner.is_some()) < best.1 {
                    best = (tile, (offer.cost, offer.owner.is_some()));
                }
            }
            let (tile, (least, _)) = best;
            let Some(owner) = offers[tile].owner else { break (tile, least) };
            (offers[tile].is_settled, seeker, given_up) = (true, place(homes[owner]), Some(tile));
            spent = least - cost(seeker, &offers[tile]);
        };
        offers
            .iter_mut()
            .filter(|offer| offer.is_settled && !is_greedy)
            .for_each(|offer| offer.premium += total - offer.cost);
        while let Some(earlier) = offers[tile].taker {
            (offers[tile].owner, tile) = (offers[earlier].owner, earlier);
        }
        offers[tile].owner = Some(newcomer);
    }
    let mut chosen = vec![0; homes.len()];
    offers
        .iter()
        .zip(tiles)
        .for_each(|(offer, &cell)| offer.owner.into_iter().for_each(|home| chosen[home] = cell));
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cheapest(shape: Shape, homes: &[usize], tiles: &[usize], price: Price) -> usize {
        let Some((&home, homes)) = homes.split_first() else {
            return tiles.iter().map(|&tile| price.of(tile % 3)).sum();
        };
        let total = |&tile: &usize| {
            let others: Vec<usize> = tiles.iter().copied().filter(|&other| other != tile).collect();
            price.of(shape.apart(home, tile)) + cheapest(shape, homes, &others, price)
        };
        tiles.iter().map(total).min().unwrap()
    }

    #[test]
    fn no_other_choice_is_cheaper() {
        let shape = Shape::new(6, 7).unwrap();
        for (seed, price) in (0..600).flat_map(|seed| [(seed, Price::Steps), (seed, Price::Rising)]) {
            let cells = |count: usize, step: usize, first: usize| {
                Vec::from_iter((0..count).map(|place| (first + place * step) % 41))
            };
            let homes = cells(1 + seed % 5, 1 + seed % 37, seed / 3);
            let tiles = cells(homes.len() + seed % 3, 1 + seed % 29, seed / 7);
            let chosen = assign(shape, &homes, &tiles, &[0, 1, 2].repeat(14), price);
            let total: usize =
                homes.iter().zip(&chosen).map(|(&home, &tile)| price.of(shape.apart(home, tile))).sum();
            let spare: Vec<usize> = tiles.iter().copied().filter(|tile| !chosen.contains(tile)).collect();
            assert_eq!(
                total + cheapest(shape, &[], &spare, price),
                cheapest(shape, &homes, &tiles, price),
                "{homes:?} {tiles:?}"
            );
            assert!(tiles.iter().all(|tile| chosen.iter().filter(|&other| other == tile).count() <= 1));
        }
    }
}
