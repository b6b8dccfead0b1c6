//! What can be said about a program when no known mistake fits it.

use std::fmt;

use itertools::Itertools;

use crate::messages::{Locale, Message, mistakes};

/// A part of a solution. It prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// Reading the board, and using its size.
    Input,
    /// Choosing a direction, and rolling a marble that way.
    Tilt,
    /// What happens when the marbles meet.
    Collision,
    /// What happens when a marble reaches the hole.
    Falling,
    /// Remembering states, and the order in which they are searched.
    Visited,
    /// Counting tilts, and stopping at the limit.
    Limit,
    /// Printing the answer.
    Output,
}

impl Part {
    /// One sentence that says where in the program to look.
    pub const fn advice(self) -> &'static str {
        self.advice_in(Locale::English)
    }

    /// The same in another language.
    pub(crate) const fn advice_in(self, locale: Locale) -> &'static str {
        mistakes::advice(self).text(locale)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Input => "input",
            Self::Tilt => "tilt",
            Self::Collision => "collision",
            Self::Falling => "falling",
            Self::Visited => "visited",
            Self::Limit => "limit",
            Self::Output => "output",
        })
    }
}

/// Something that was observed about a program. It prints as a sentence, which never holds text
/// that the program wrote.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    message: Message,
    numbers: Vec<i64>,
}

impl Clue {
    /// The sentence in any language.
    pub fn text(&self, locale: Locale) -> String {
        let numbers = self.numbers.iter().map(|number| number as &dyn fmt::Display);
        self.message.fill(locale, &numbers.collect_vec())
    }
}

impl Message {
    /// The clue that says this, with `numbers` in its gaps.
    pub(super) fn with<const N: usize>(self, numbers: [i64; N]) -> Clue {
        Clue { message: self, numbers: numbers.into() }
    }

    /// The same for numbers of boards.
    pub(super) fn counting<const N: usize>(self, counts: [usize; N]) -> Clue {
        self.with(counts.map(|count| count as i64))
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Locale::English))
    }
}
