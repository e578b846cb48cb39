//! From a pair that has labels to the numbered boards that the engines know.

use super::{BLANK, Board, FREE, Goal, LabelError};

pub(crate) struct Colouring {
    pub goal: Goal,
    /// By the start's tile: its kind.
    kinds: Vec<usize>,
}

impl Colouring {
    /// Kinds are numbered as the target has them, so that all pairs with one target have one goal.
    pub fn new(start: &Board, target: &Board) -> Result<Self, LabelError> {
        if start.tile_named(FREE).is_some() {
            return Err(LabelError::FreeStart);
        }
        let (shape, mut left) = (start.shape(), vec![0; start.shape().cells()]);
        start.cells().for_each(|tile| left[usize::from(tile)] += 1);
        let (mut kinds, mut next, mut wanted) = (vec![None; shape.cells()], BLANK + 1.., Vec::new());
        kinds[0] = Some(BLANK);
        for tile in target.cells() {
            let label = target.label(tile);
            let own = if tile == 0 && label != FREE { Some(0) } else { start.tile_named(&label) };
            wanted.push(match own.map(usize::from).filter(|&own| left[own] > 0) {
                Some(own) => {
                    left[own] -= 1;
                    kinds[own] = kinds[own].or_else(|| next.next());
                    kinds[own]
                }
                None if label == FREE => None,
                None => {
                    let count = |board: &Board, tile| board.cells().filter(|&it| Some(it) == tile).count();
                    let counts = [count(start, own), count(target, Some(tile))];
                    return Err(LabelError::OtherTiles { label: label.into(), counts });
                }
            });
        }
        let kinds: Vec<usize> = kinds.into_iter().map(|kind| kind.unwrap_or(next.start)).collect();
        let mut by_tile: Vec<usize> = start.cells().map(|tile| kinds[usize::from(tile)]).collect();
        by_tile.sort_unstable();
        Ok(Self { goal: Goal { shape, kinds: by_tile, wanted }, kinds })
    }

    /// The start, or a board that it leads to. Those that the goal cannot tell apart come out equal.
    pub fn numbered(&self, board: &Board) -> Board {
        self.goal.numbered(|cell| self.kinds[usize::from(board.tile(cell))])
    }
}
