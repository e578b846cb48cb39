//! Random boards of a target's labels.
//!
//! Seeded output is a promise to users, so no step here may change.

use super::deck::{Deck, Random, ensure_dealable};
use super::shuffled::{Seen, shuffled};
use super::{Difficulty, Draw, Scrambles, sampled};
use crate::error::Error;
use crate::memory;
use crate::puzzle::{Board, LabelError};
use crate::search::{Census, Rigour};
use crate::solver::Solver;
use crate::solver::engine::Engine;

impl Solver {
    pub(super) fn draw_labelled(&self, draw: &Draw, target: &Board) -> Result<Scrambles<'_>, Error> {
        let engine = self.labelled(target, target, Rigour::Exact).map_err(|error| match error {
            Error::Labels(_) => LabelError::FreeScramble.into(),
            other => other,
        })?;
        let (study, numbered) = (engine.study.clone(), engine.colouring.numbered(target));
        let mut tiles = vec![0; draw.shape.cells()];
        numbered.cells().zip(target.cells()).for_each(|(number, tile)| tiles[usize::from(number)] = tile);
        let owned = target.clone();
        let labelled = move |board: Board| owned.with_tiles(|cell| tiles[usize::from(board.tile(cell))]);
        let boards = study.goal.board_count();
        let too_few = |available: u64| Error::TooFewBoards { wanted: draw.count, available, greatest: None };
        let starts: Box<dyn Iterator<Item = Board> + Send + '_> = match draw.difficulty {
            // Labels that all differ are only a renaming.
            _ if study.goal.counts().len() == draw.shape.cells() => Box::new(
                self.draw(&Draw { target: Some(numbered), ..draw.clone() })?
                    .map(move |(start, _)| labelled(start)),
            ),
            Difficulty::Unsolvable if draw.count > 0 => return Err(LabelError::AllSolvable.into()),
            Difficulty::Solvable | Difficulty::Unsolvable if !draw.is_per_distance => {
                (draw.count <= boards).then(|| ensure_dealable(draw.count)).ok_or(too_few(boards))??;
                let (shape, mut seen, mut random) =
                    (draw.shape, Seen::with_room(draw.count)?, Random::new(draw.seed));
                let shuffles = std::iter::repeat_with(move || labelled(shuffled(shape, &mut random)));
                Box::new(shuffles.filter(move |start| seen.is_new(start, start)).take(draw.count as usize))
            }
            _ => {
                let watch = self.watch(None);
                match study.census(&watch).map_err(|error| watch.paused(error))? {
                    Some(census) => Box::new(
                        ranks(census, draw)?
                            .into_iter()
                            .map(move |rank| labelled(study.board(rank as usize))),
                    ),
                    None if !matches!(draw.difficulty, Difficulty::Within(_)) => {
                        let what = "ways to lay out the tiles, where a scramble needs every distance: \
                                    ask for a given distance";
                        return Err(Error::Limit { most: Census::MOST_BOARDS as u64, what });
                    }
                    None => {
                        let engine = Engine::Labelled(engine.unbudgeted().into());
                        Box::new(sampled::sample(&engine, draw)?.into_iter().map(|(start, _)| start))
                    }
                }
            }
        };
        let target = target.clone();
        Ok(Scrambles(Box::new(starts.map(move |start| (start, target.clone())))))
    }
}

/// Those of the boards of `draw`, which is by distance.
fn ranks(census: &Census, draw: &Draw) -> Result<Vec<u32>, Error> {
    let greatest = census.distances().flatten().max().unwrap_or(0);
    let (least, most) = match &draw.difficulty {
        Difficulty::Hardest => (greatest, greatest),
        Difficulty::Within(range) => (usize::from(*range.start()), greatest.min(usize::from(*range.end()))),
        _ => (0, greatest),
    };
    let deal = |[least, most]: [usize; 2], mut random: Random| {
        let fits = |(_, distance): &(u32, Option<usize>)| (Some(least)..=Some(most)).contains(distance);
        let fitting = (0..).zip(census.distances()).filter(fits).map(|(rank, _)| rank);
        memory::ensure_available(size_of::<u32>() * 2 * fitting.clone().count())?;
        let ranks: Vec<u32> = fitting.collect();
        let (mut deck, count) = (Deck::new(ranks.len() as u64), draw.count.min(ranks.len() as u64));
        deck.reserve(count)?;
        Ok::<Vec<u32>, Error>((0..count).map(|_| ranks[deck.deal(&mut random) as usize]).collect())
    };
    let ranks = match draw.is_per_distance {
        true => (least..=most)
            .map(|distance| deal([distance; 2], Random::for_distance(draw.seed, distance as u8)))
            .collect::<Result<Vec<_>, _>>()?
            .concat(),
        false => deal([least, most], Random::new(draw.seed))?,
    };
    if least > greatest || !draw.is_per_distance && (ranks.len() as u64) < draw.count {
        let greatest = (least > greatest).then_some(greatest as u8);
        return Err(Error::TooFewBoards { wanted: draw.count, available: ranks.len() as u64, greatest });
    }
    Ok(ranks)
}
