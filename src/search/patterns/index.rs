//! All that finds a state's bit in the tables of one tier. Each piece is made when it is first needed.

use std::sync::OnceLock;

use super::geometry::CELLS;
use super::hops::{self, Effects};
use super::plans::{PLANS, Plan};
use super::space::Pages;
use super::tier::Tier;
use super::view::View;
use crate::puzzle::Shape;
use crate::threads::made_once;

pub(super) struct Index {
    pub tier: Tier,
    pages: OnceLock<Pages>,
    /// By symmetry.
    effects: OnceLock<Vec<Effects>>,
    /// By the cell of the target's blank.
    views: [OnceLock<Vec<View>>; CELLS],
}

impl Index {
    /// That of the small tier of `shape`, or of the large one.
    pub fn of(shape: Shape, is_large: bool) -> Option<&'static Self> {
        static ALL: [[OnceLock<Box<Index>>; 2]; PLANS.len()] = [const { [const { OnceLock::new() }; 2] }; _];
        let number = Plan::number(shape)?;
        let drawings = if is_large { PLANS[number].large } else { PLANS[number].small };
        Some(made_once::<Box<_>>(&ALL[number][usize::from(is_large)], || {
            Self::new(Tier::new(shape.tall(), drawings)).into()
        }))
    }

    pub fn new(tier: Tier) -> Self {
        Self { tier, pages: OnceLock::new(), effects: OnceLock::new(), views: [const { OnceLock::new() }; _] }
    }

    pub fn pages(&self) -> &Pages {
        made_once(&self.pages, || Pages::new(self.tier.geometry, self.tier.tiles()))
    }

    pub fn views(&'static self, blank: usize) -> &'static [View] {
        let Self { tier, effects, views, .. } = self;
        let effects = made_once(effects, || {
            tier.symmetries.iter().map(|symmetry| hops::effects(tier.geometry.shape, symmetry)).collect()
        });
        made_once::<Vec<_>>(&views[blank], || {
            tier.views(blank).iter().map(|groups| View::new(tier, effects, groups, blank)).collect()
        })
    }

    /// The bytes of the patterns before the one with this `number`, end to end.
    pub fn offset(&self, number: usize) -> usize {
        self.tier.patterns[..number].iter().map(|pattern| pattern.bytes(self.pages())).sum()
    }

    pub fn bytes(&self) -> usize {
        self.offset(self.tier.patterns.len())
    }

    pub fn states(&self) -> u64 {
        self.tier.patterns.iter().map(|pattern| pattern.states(self.pages())).sum()
    }
}
