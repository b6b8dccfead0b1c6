//! The mistakes that the judge can name.

use std::fmt;

/// A known mistake. It prints as its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// Stops short of 10 tilts, or has a limit where the problem has none.
    LimitTooLow,
    /// Allows more than 10 tilts, or has no limit.
    LimitTooHigh,
    /// Remembers only red's cell.
    VisitedRedOnly,
    /// Remembers each marble's cells apart.
    VisitedPerMarble,
    /// Skips a tilt in which only blue moves.
    RedMustMove,
    /// Always rolls the same marble first.
    FixedMoveOrder,
    /// Counts a win although blue falls in the same tilt.
    BothFallWins,
    /// Ends the whole search when blue falls.
    BlueFallAborts,
    /// Lets the marbles share a cell.
    NoCollision,
    /// Parts the marbles in the wrong order.
    WrongMarbleStepsBack,
    /// Leaves a marble behind in the grid, or erases the hole.
    BoardNotRestored,
    /// Prints the first solution that DFS finds.
    FirstFound,
    /// Never revisits a state that DFS first reached by a longer path.
    DfsGlobalVisited,
}

impl Mistake {
    /// Two sentences: what the program does, and how to put it right.
    pub const fn explanation(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::LimitTooLow => (
                "limit-too-low",
                "The search gives up too soon, and misses the longest wins that count. \
                 Let it make a tenth tilt from a state nine tilts deep, and for 15653 drop the \
                 limit altogether.",
            ),
            Self::LimitTooHigh => (
                "limit-too-high",
                "The program counts wins that take more than ten tilts. \
                 Do not tilt from a state that is already ten tilts deep.",
            ),
            Self::VisitedRedOnly => (
                "visited-red-only",
                "The search remembers only red's cell, but red may have to be there again \
                 with blue somewhere else. \
                 Index the visited set by the cells of both marbles.",
            ),
            Self::VisitedPerMarble => (
                "visited-per-marble",
                "The search remembers each marble's cells apart, so it takes a new pair of cells \
                 for one that it has seen. \
                 Keep a single visited set, indexed by both cells together.",
            ),
            Self::RedMustMove => (
                "red-must-move",
                "The program skips a tilt in which red stays put, though moving blue alone can \
                 open the way. \
                 Skip a tilt only when neither marble moves.",
            ),
            Self::FixedMoveOrder => (
                "fixed-move-order",
                "The program always rolls the same marble first, so the other blocks it from a \
                 cell that it is about to leave. \
                 Roll first the marble that is ahead in the direction of the tilt.",
            ),
            Self::BothFallWins => (
                "both-fall-wins",
                "The program counts a win when red falls, although blue follows it in the same \
                 tilt. \
                 Take a fallen marble off the board, roll the other to the end, and test blue \
                 before red.",
            ),
            Self::BlueFallAborts => (
                "blue-fall-aborts",
                "The search finds nothing more once blue has fallen, though other tilts may \
                 still win. \
                 Drop that one tilt, leave the board as it was, and go on with the rest.",
            ),
            Self::NoCollision => (
                "no-collision",
                "The program lets both marbles stop in the same cell. \
                 When they do, move the one that rolled further back by one cell.",
            ),
            Self::WrongMarbleStepsBack => (
                "wrong-marble-steps-back",
                "When both marbles stop in one cell the program moves the wrong one back, so \
                 they pass through each other. \
                 Move back the one that started behind, which is the one that rolled further.",
            ),
            Self::BoardNotRestored => (
                "board-not-restored",
                "The program's grid keeps a marble where none is any more, or loses the hole, \
                 and later tilts see the damage. \
                 Keep only the walls and the hole in the grid, and the marbles in the state.",
            ),
            Self::FirstFound => (
                "first-found",
                "The program prints the first win that depth-first search finds, which need not \
                 be a shortest one. \
                 Search on and keep the least, or search breadth first.",
            ),
            Self::DfsGlobalVisited => (
                "dfs-global-visited",
                "The depth-first search never returns to a visited state, even by a shorter \
                 path than the one that first reached it. \
                 Search breadth first, or keep each state's least depth and revisit it when \
                 that improves.",
            ),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().0)
    }
}
