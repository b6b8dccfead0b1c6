//! How a search ends.

use std::fmt;

use crate::Path;

/// The end of a search. A win is a [`Path`], or only its number of tilts in an `Outcome<u32>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<T = Path> {
    /// The board can be won like this.
    Solved(T),
    /// It is proved that the board cannot be won within the limit.
    NoSolution,
    /// A budget ran out first. This is not an answer.
    GaveUp(GaveUp),
}

impl<T> Outcome<T> {
    /// The win, if one was found.
    pub fn solved(&self) -> Option<&T> {
        match self {
            Self::Solved(win) => Some(win),
            _ => None,
        }
    }
}

impl Outcome {
    /// The same outcome, with the path's length for the path.
    pub fn counted(&self) -> Outcome<u32> {
        match self {
            Self::Solved(path) => Outcome::Solved(path.tilts()),
            Self::NoSolution => Outcome::NoSolution,
            Self::GaveUp(gave_up) => Outcome::GaveUp(*gave_up),
        }
    }
}

impl<T> From<Option<T>> for Outcome<T> {
    #[inline]
    fn from(win: Option<T>) -> Self {
        win.map_or(Self::NoSolution, Self::Solved)
    }
}

/// Something that a search can run out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// [`Query::memory`](crate::Query::memory)
    Memory,
    /// [`Query::states`](crate::Query::states)
    States,
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Memory => "memory",
            Self::States => "states",
        })
    }
}

/// Why a search stopped early, and what it knew by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp {
    /// What ran out.
    pub budget: Budget,
    /// There is no solution within this many tilts.
    pub proved: u32,
}

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the budget of {} ran out", self.budget)?;
        match self.proved {
            0 => Ok(()),
            1 => write!(f, "; there is no solution within 1 tilt"),
            tilts => write!(f, "; there is no solution within {tilts} tilts"),
        }
    }
}
