//! The stop tables: a board cut into lanes.

use marble_core::search::Run;
use marble_core::{Board, Budget, Cell, Direction, Observer, Size, State};

/// The tilts along each axis, toward the first cell of a lane and toward its last.
pub(crate) const TILTS: [[Direction; 2]; 2] =
    [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]];

/// Every run of floor along a row or a column, from wall or hole to wall or hole.
pub(crate) struct Lanes {
    size: Size,
    hole: Cell,
    /// The lanes through each cell, by axis.
    through: Vec<[u32; 2]>,
    /// The axis of each lane, and its first and last cell.
    pub(crate) all: Vec<(usize, [Cell; 2])>,
}

impl Lanes {
    pub(crate) fn new(board: &Board, run: &mut Run<impl Observer>) -> Result<Self, Budget> {
        let (size, hole) = (board.size(), board.hole());
        let is_floor = |cell| !board.is_wall(cell) && cell != hole;
        let mut through: Vec<[u32; 2]> = run.zeroed(size.area())?;
        let mut all = Vec::new();
        for cell in size.cells().filter(|&cell| is_floor(cell)) {
            for (axis, [back, _]) in TILTS.into_iter().enumerate() {
                let lane = if is_floor(cell.step(back)) {
                    through[size.index(cell.step(back))][axis]
                } else {
                    run.room_in(&mut all)?.push((axis, [cell; 2]));
                    all.len() as u32 - 1
                };
                through[size.index(cell)][axis] = lane;
                all[lane as usize].1[1] = cell;
            }
        }
        Ok(Self { size, hole, through, all })
    }

    pub(crate) fn through(&self, cell: Cell, axis: usize) -> usize {
        self.through[self.size.index(cell)][axis] as usize
    }

    /// Where a marble alone in `lane` ends.
    pub(crate) fn stop(&self, lane: usize, end: usize) -> Cell {
        let (axis, ends) = self.all[lane];
        if ends[end].step(TILTS[axis][end]) == self.hole { self.hole } else { ends[end] }
    }

    pub(crate) fn roll(&self, state: State, axis: usize, end: usize) -> State {
        let [mut red, mut blue] =
            [state.red, state.blue].map(|cell| self.stop(self.through(cell, axis), end));
        if red == blue && red != self.hole {
            let behind = if (state.red < state.blue) == (end == 0) { &mut blue } else { &mut red };
            *behind = behind.step(TILTS[axis][1 - end]);
        }
        State { red, blue }
    }
}
