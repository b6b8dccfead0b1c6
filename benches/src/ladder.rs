//! From the plainest breadth-first search to the kernels, one change at a time.
//!
//! The rungs share one loop, [`bfs`], and differ only in what they pass to it. They count tilts and
//! keep no path, as the kernels do.

mod packed;

use marble_core::{Board, Direction, Limit, Move, State};

use crate::case::Contender;
use packed::Roll;
pub(crate) use packed::{Packed, Stops};

/// The five rungs, then the real kernels from the narrowest to the widest.
pub(crate) fn rungs() -> impl Iterator<Item = Contender> {
    let rungs = [
        Contender::Function("plain", plain),
        Contender::Function("visited-set", visited_set),
        Contender::Function("packed-state", packed_state),
        Contender::Function("stop-tables", stop_tables),
        Contender::Function("alternating-axes", alternating_axes),
    ];
    rungs.into_iter().chain(marble_escape::kernels().map(Contender::Solver))
}

/// Every path is queued.
fn plain(board: &Board, limit: Limit) -> Option<u32> {
    bfs(board.start(), limit, |state, way| step(board, state, way), |_| true, all_four)
}

/// Each state is queued once.
fn visited_set(board: &Board, limit: Limit) -> Option<u32> {
    let mut visited = [[[[false; 10]; 10]; 10]; 10];
    let is_new = |State { red, blue }| {
        let [a, b, c, d] = [red.row, red.col, blue.row, blue.col].map(usize::from);
        !std::mem::replace(&mut visited[a][b][c][d], true)
    };
    bfs(board.start(), limit, |state, way| step(board, state, way), is_new, all_four)
}

/// A cell is six bits and a state twelve, so the walls are one word and the visited set 64.
fn packed_state(board: &Board, limit: Limit) -> Option<u32> {
    let board = Packed::new(board);
    packed_bfs(&board, &board, limit, all_four)
}

/// Where a marble stops is looked up, in tables that are filled for each board.
fn stop_tables(board: &Board, limit: Limit) -> Option<u32> {
    let board = Packed::new(board);
    packed_bfs(&board, &Stops::new(&board), limit, all_four)
}

/// A tilt along the same axis as the last ends where it would have ended a tilt sooner, so a
/// shortest path never makes one.
fn alternating_axes(board: &Board, limit: Limit) -> Option<u32> {
    let board = Packed::new(board);
    packed_bfs(&board, &Stops::new(&board), limit, |last| match last {
        None => &Direction::ALL,
        Some(Direction::Left | Direction::Right) => &[Direction::Up, Direction::Down],
        Some(Direction::Up | Direction::Down) => &[Direction::Left, Direction::Right],
    })
}

/// What comes of a tilt, for any kind of state.
enum Step<S> {
    To(S),
    Win,
    /// Nothing moves, or blue falls.
    Useless,
}

fn bfs<S: Copy>(
    start: S,
    limit: Limit,
    step: impl Fn(S, Direction) -> Step<S>,
    mut is_new: impl FnMut(S) -> bool,
    tilts_after: impl Fn(Option<Direction>) -> &'static [Direction],
) -> Option<u32> {
    let mut queue = Vec::with_capacity(256);
    is_new(start);
    queue.push((start, None, 0));
    let mut head = 0;
    while let Some(&(state, last, depth)) = queue.get(head)
        && limit.allows(depth + 1)
    {
        head += 1;
        for &direction in tilts_after(last) {
            match step(state, direction) {
                Step::Win => return Some(depth + 1),
                Step::To(next) if is_new(next) => queue.push((next, Some(direction), depth + 1)),
                Step::To(_) | Step::Useless => {}
            }
        }
    }
    None
}

fn packed_bfs(
    board: &Packed,
    marble: &impl Roll,
    limit: Limit,
    tilts_after: impl Fn(Option<Direction>) -> &'static [Direction],
) -> Option<u32> {
    let mut visited = [0_u64; 64];
    let is_new = |[red, blue]: [u8; 2]| {
        let word = &mut visited[usize::from(red)];
        std::mem::replace(word, *word | 1 << blue) >> blue & 1 == 0
    };
    let step = |state, way| match board.tilt(marble, state, way) {
        next @ [_, blue] if blue == board.hole || next == state => Step::Useless,
        [red, _] if red == board.hole => Step::Win,
        next => Step::To(next),
    };
    bfs(board.start, limit, step, is_new, tilts_after)
}

#[inline]
fn step(board: &Board, state: State, direction: Direction) -> Step<State> {
    match board.prune(state, board.roll(state, direction)) {
        Some(Move::To(next)) => Step::To(next),
        Some(Move::Win) => Step::Win,
        None => Step::Useless,
    }
}

fn all_four(_: Option<Direction>) -> &'static [Direction] {
    &Direction::ALL
}
