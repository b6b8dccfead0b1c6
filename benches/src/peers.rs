//! The searches of the `pathfinding` crate, given our rules and nothing else of ours.
//!
//! They know no limit, so they find the answer and only then see whether it is too long.

use std::collections::VecDeque;

use marble_core::{Board, Direction, Limit, Move};

use crate::case::Contender;

pub(crate) const BOTH: [Contender; 2] =
    [Contender::Function("pathfinding-bfs", bfs), Contender::Function("pathfinding-astar", astar)];

/// The fewest tilts within `limit`, by its breadth-first search.
pub fn bfs(board: &Board, limit: Limit) -> Option<u32> {
    let start = Move::To(board.start());
    let path = pathfinding::prelude::bfs(&start, |&at| after(board, at), |&at| at == Move::Win)?;
    Some(path.len() as u32 - 1).filter(|&tilts| limit.allows(tilts))
}

fn astar(board: &Board, limit: Limit) -> Option<u32> {
    let rook_moves = rook_moves(board);
    let bound = |&at: &Move| match at {
        Move::To(state) => rook_moves[board.size().index(state.red)].unwrap_or(0),
        Move::Win => 0,
    };
    // If not even a rook gets there, red never will.
    rook_moves[board.size().index(board.start().red)]?;
    let (_, tilts) = pathfinding::prelude::astar(
        &Move::To(board.start()),
        |&at| after(board, at).map(|next| (next, 1)),
        bound,
        |&at| at == Move::Win,
    )?;
    limit.allows(tilts).then_some(tilts)
}

fn after(board: &Board, at: Move) -> impl Iterator<Item = Move> {
    let state = if let Move::To(state) = at { Some(state) } else { None };
    state.into_iter().flat_map(|state| board.moves(state)).map(|(_, next)| next)
}

/// From each cell, the moves that a chess rook needs to reach the hole. Red needs no fewer.
fn rook_moves(board: &Board) -> Vec<Option<u32>> {
    let size = board.size();
    let mut moves = vec![None; size.area()];
    let mut queue = VecDeque::from([(board.hole(), 0)]);
    while let Some((from, so_far)) = queue.pop_front() {
        for direction in Direction::ALL {
            let mut cell = from.step(direction);
            while !board.is_wall(cell) {
                if moves[size.index(cell)].is_none() {
                    moves[size.index(cell)] = Some(so_far + 1);
                    queue.push_back((cell, so_far + 1));
                }
                cell = cell.step(direction);
            }
        }
    }
    moves
}
