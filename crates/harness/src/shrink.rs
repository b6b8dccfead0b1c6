//! Making a failing board small.

use marble_core::{Board, Cell, Direction, Size, Tile};

/// A board that still `fails`, and that no single step makes simpler. `board` itself must fail.
///
/// A step drops an inner row or column, clears an inner wall, or drops a row or column after moving
/// what stood in it to the next. To stop early, have `fails` return false from then on.
pub fn shrink(mut board: Board, mut fails: impl FnMut(&Board) -> bool) -> Board {
    // Go on from the step that last worked: those before it have just been tried.
    let (mut next, mut misses) = (0, 0);
    let mut steps = steps_for(board.size());
    while misses < steps.len() {
        next %= steps.len();
        match steps[next].apply(&board).filter(&mut fails) {
            Some(simpler) => {
                if simpler.size() != board.size() {
                    steps = steps_for(simpler.size());
                }
                (board, misses) = (simpler, 0);
            }
            None => (next, misses) = (next + 1, misses + 1),
        }
    }
    board
}

#[derive(Clone, Copy)]
enum Step {
    /// Drops the row or column through this cell. The hole or a marble in it moves this way.
    Drop(Cell, Direction),
    Clear(Cell),
}

fn steps_for(size: Size) -> Vec<Step> {
    use Direction::{Down, Left, Right, Up};
    let rows = (1..size.rows() - 1).flat_map(|i| [Up, Down].map(|d| (Cell::new(i, 1), d)));
    let cols = (1..size.cols() - 1).flat_map(|i| [Left, Right].map(|d| (Cell::new(1, i), d)));
    let drops = rows.chain(cols).map(|(cell, direction)| Step::Drop(cell, direction));
    drops.chain(size.cells().filter(|&cell| size.encloses(cell)).map(Step::Clear)).collect()
}

impl Step {
    /// The simpler board, unless the step does not apply or leaves no valid board.
    fn apply(self, board: &Board) -> Option<Board> {
        match self {
            Self::Drop(line, direction) => without_line(board, line, direction),
            Self::Clear(wall) if board.is_wall(wall) => {
                let tile = |cell| if cell == wall { Tile::Floor } else { board.tile(cell) };
                Board::from_tiles(board.size(), tile).ok()
            }
            Self::Clear(_) => None,
        }
    }
}

fn without_line(board: &Board, line: Cell, toward: Direction) -> Option<Board> {
    let is_row = matches!(toward, Direction::Up | Direction::Down);
    let (rows, cols) = (usize::from(board.size().rows()), usize::from(board.size().cols()));
    let size = if is_row { Size::new(rows - 1, cols) } else { Size::new(rows, cols - 1) }?;
    let in_line = |cell: Cell| if is_row { cell.row == line.row } else { cell.col == line.col };
    let tile = |Cell { row, col }| {
        let old = if is_row {
            Cell::new(row + u16::from(row >= line.row), col)
        } else {
            Cell::new(row, col + u16::from(col >= line.col))
        };
        let dropped = old.step(toward.opposite());
        match board.tile(dropped) {
            piece @ (Tile::Hole | Tile::Red | Tile::Blue) if in_line(dropped) => piece,
            _ => board.tile(old),
        }
    };
    Board::from_tiles(size, tile).ok()
}
