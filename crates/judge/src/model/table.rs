//! Wrong ways to tilt.

use marble_core::{Board, Cell, Direction, State};

use super::Model;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Physics {
    Right,
    RedRollsFirst,
    BlueRollsFirst,
    Overlap,
    LeaderStepsBack,
    RedStepsBack,
    BlueStepsBack,
    /// Once red has fallen, nobody looks at blue.
    RedFallWins,
    /// The first marble to fall plugs the hole.
    FirstFallCounts,
}

/// When marbles are left behind in the grid, where they then act as walls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Litter {
    None,
    /// The letters of the input are never cleared.
    Start(Marbles),
    /// The same, but a marble is stopped only by the other's letter.
    OthersStart,
    /// The marbles roll in the grid, and some are not erased when the search is done with a tilt.
    Tilts {
        after_move: Marbles,
        after_win: Marbles,
        after_loss: Marbles,
        /// Whether marbles are put back after each tilt, or else written anew before it.
        puts_back: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Marbles {
    Neither,
    Red,
    Blue,
    Both,
}

impl Marbles {
    fn cells(self, State { red, blue }: State) -> Cells {
        match self {
            Self::Neither => 0,
            Self::Red => only(red),
            Self::Blue => only(blue),
            Self::Both => only(red) | only(blue),
        }
    }
}

/// A set of cells of a board of at most 10×10.
pub(super) type Cells = u128;

pub(super) fn index(cell: Cell) -> usize {
    usize::from(cell.row * 10 + cell.col)
}

pub(super) fn only(cell: Cell) -> Cells {
    1 << index(cell)
}

/// A board as a wrong program sees it.
pub(super) struct Table<'a> {
    model: &'a Model,
    board: &'a Board,
    pub(super) litter: Cells,
}

impl<'a> Table<'a> {
    pub(super) fn new(model: &'a Model, board: &'a Board) -> Self {
        let mut table = Self { model, board, litter: 0 };
        if let Litter::Start(marbles) = model.litter {
            table.leave(marbles, board.start());
        }
        table
    }

    /// Where a tilt leaves the marbles. One that has fallen is at the hole.
    pub(super) fn tilt(&mut self, before: State, direction: Direction) -> State {
        if !self.changes() {
            return self.roll(before, direction);
        }
        self.litter &= !Marbles::Both.cells(before);
        let after = self.roll(before, direction);
        self.leave(Marbles::Both, after);
        after
    }

    /// Cleans up after the tilt that led to `after`.
    pub(super) fn undo(&mut self, after: State) {
        let Litter::Tilts { after_move, after_win, after_loss, puts_back } = self.model.litter
        else {
            return;
        };
        let forgotten = match (self.is_over(after), self.is_lost(after)) {
            (false, _) => after_move,
            (true, false) => after_win,
            (true, true) => after_loss,
        };
        if puts_back {
            self.leave(Marbles::Both, after);
        }
        self.litter &= !Marbles::Both.cells(after) | forgotten.cells(after);
    }

    pub(super) fn is_over(&self, state: State) -> bool {
        state.red == self.board.hole() || self.is_lost(state)
    }

    pub(super) fn is_lost(&self, state: State) -> bool {
        state.blue == self.board.hole()
    }

    /// Whether `path` wins here. Where that depends on the course of a search, it may.
    pub(super) fn may_win(&self, path: &[Direction]) -> bool {
        let tilt = |state, &direction| (!self.is_over(state)).then(|| self.roll(state, direction));
        let end = path.iter().try_fold(self.board.start(), tilt);
        self.changes() || end.is_some_and(|end| self.is_over(end) && !self.is_lost(end))
    }

    fn changes(&self) -> bool {
        matches!(self.model.litter, Litter::Tilts { .. })
    }

    fn leave(&mut self, marbles: Marbles, state: State) {
        self.litter |= marbles.cells(state) & !only(self.board.hole());
    }

    /// The leftovers that stop a marble.
    fn obstacles(&self, for_red: bool) -> Cells {
        match self.model.litter {
            Litter::OthersStart if for_red => only(self.board.start().blue),
            Litter::OthersStart => only(self.board.start().red),
            _ => self.litter,
        }
    }

    fn roll(&self, before: State, direction: Direction) -> State {
        let hole = self.board.hole();
        let slide = |mut cell: Cell, other: Option<Cell>| {
            let other = other.filter(|&other| other != hole).map_or(0, only);
            let taken = self.obstacles(cell == before.red) | other;
            let is_free = |cell| !self.board.is_wall(cell) && taken & only(cell) == 0;
            while cell != hole && is_free(cell.step(direction)) {
                cell = cell.step(direction);
            }
            cell
        };
        let (red, blue) = (slide(before.red, None), slide(before.blue, None));
        let way = |from: Cell| from.row.abs_diff(red.row) + from.col.abs_diff(red.col);
        let red_trails = way(before.red) > way(before.blue);
        let part = |red_steps_back| match red_steps_back {
            true => State { red: red.step(direction.opposite()), blue },
            false => State { red, blue: blue.step(direction.opposite()) },
        };
        match self.model.physics {
            Physics::RedRollsFirst => {
                let red = slide(before.red, Some(before.blue));
                State { red, blue: slide(before.blue, Some(red)) }
            }
            Physics::BlueRollsFirst => {
                let blue = slide(before.blue, Some(before.red));
                State { red: slide(before.red, Some(blue)), blue }
            }
            _ if red != blue => State { red, blue },
            Physics::RedFallWins if red == hole => part(false),
            Physics::FirstFallCounts => part(red_trails),
            _ if red == hole => State { red, blue },
            Physics::Overlap => State { red, blue },
            Physics::LeaderStepsBack => part(!red_trails),
            Physics::RedStepsBack => part(true),
            Physics::BlueStepsBack => part(false),
            Physics::Right | Physics::RedFallWins => part(red_trails),
        }
    }
}
