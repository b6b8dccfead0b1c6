//! Wrong solvers, to hold a program's answers against.
//!
//! What a wrong program prints depends on more than its mistake: on the order in which it tries
//! tilts, on when it marks a state, on what it prunes. So there is one search with a switch for
//! each such choice, and a mistake is modelled by every setting that a person might write.

mod search;
mod table;
mod variants;

use marble_core::{Board, Direction, Limit, Problem};

use crate::case::{self, Answer};
use search::Search;
use table::{Litter, Physics, Table};
pub use variants::variants;

/// One way to write a solver.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    problem: Problem,
    limit: Limit,
    physics: Physics,
    litter: Litter,
    walk: Walk,
    order: [Direction; 4],
    turns: Turns,
    idle: Idle,
    key: Key,
    marking: Marking,
    marks_start: bool,
    falls: Falls,
    on_win: OnWin,
    on_loss: OnLoss,
    /// DFS enters a state unless a win from it would be this many tilts longer than the best.
    slack: Option<u32>,
    /// DFS enters states that lie at the limit, though no win from them counts.
    enters_limit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Walk {
    Queue,
    Stack,
    Recursion,
}

/// Which tilts may follow the last.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Turns {
    Any,
    NotAgain,
    NotBack,
    Across,
}

/// Which tilts are skipped for doing nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Idle {
    None,
    BothStay,
    RedStays,
    RedFacesWall,
}

/// What makes a state count as visited.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Key {
    Nothing,
    Pair,
    Red,
    EitherCell,
    BothCells,
}

/// When a state is marked as visited.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Marking {
    Reached,
    Expanded,
    WhileOnPath,
}

/// Which falls pass through the visited set and the frontier before they are noticed.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Falls {
    SeenAtOnce,
    WinsWait,
    AllWait,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum OnWin {
    Stop,
    /// Stop, and look for a win among all four tilts before going deeper.
    PeekAndStop,
    SkipSiblings,
    GoOn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum OnLoss {
    GoOn,
    Stop,
    StopUnlessRedFell,
    /// Stop, and forget any win found before.
    Forfeit,
}

impl Model {
    /// Breadth-first search with no mistake.
    pub fn right(problem: Problem) -> Self {
        Self {
            problem,
            limit: problem.query().limit,
            physics: Physics::Right,
            litter: Litter::None,
            walk: Walk::Queue,
            order: Direction::ALL,
            turns: Turns::Any,
            idle: Idle::BothStay,
            key: Key::Pair,
            marking: Marking::Reached,
            marks_start: true,
            falls: Falls::SeenAtOnce,
            on_win: OnWin::Stop,
            on_loss: OnLoss::GoOn,
            slack: None,
            enters_limit: false,
        }
    }

    /// The number that it prints for `board`, which must be at most 10×10.
    pub fn number(&self, board: &Board) -> i64 {
        case::number(self.problem, Search::run(self, board))
    }

    /// Whether it might have printed `answer`. Of several paths, it might have printed any.
    pub(crate) fn explains(&self, board: &Board, answer: &Answer) -> bool {
        self.number(board) == answer.number
            && answer.path.as_ref().is_none_or(|path| {
                i64::from(path.tilts()) == answer.number && Table::new(self, board).may_win(path)
            })
    }
}
