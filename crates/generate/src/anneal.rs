//! A random walk among layouts that leans toward the hard ones.

use rand::RngExt;
use rand_pcg::Pcg64;

use crate::backward::Optima;
use crate::layout::Layout;

/// Where a walk has come to.
#[derive(Clone)]
pub(crate) struct Walk {
    pub(crate) layout: Layout,
    /// The optimum of the layout's hardest placement.
    pub(crate) tilts: u32,
}

impl Walk {
    pub(crate) fn new(layout: Layout) -> Self {
        Self { tilts: Optima::of(&layout).hardest(), layout }
    }

    /// A warmth at which a walk that has come this far keeps climbing.
    pub(crate) fn warmth(tilts: u32) -> f64 {
        f64::from(tilts) / f64::from(tilts + 50)
    }

    /// Tries a nearby layout, and moves to it unless it is easier. Even then, each tilt lost is
    /// forgiven with a chance of `warmth`. That is the Metropolis rule, put so that it needs no
    /// `exp`, whose last digit differs between machines.
    pub(crate) fn step(&mut self, rng: &mut Pcg64, warmth: f64) {
        let next = Self::new(self.layout.varied(rng));
        if (next.tilts..self.tilts).all(|_| rng.random_bool(warmth)) {
            *self = next;
        }
    }
}
