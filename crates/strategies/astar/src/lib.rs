//! A* search: the states that may lie on the shortest paths go first.

mod bound;
mod closed;
mod earliest;
mod lanes;
mod open;
mod origins;
mod perimeter;
mod reach;
mod routes;
mod search;
#[cfg(test)]
mod tests;

use lanes::Lanes;
use marble_core::search::{Found, Run, Search};
use marble_core::{Board, Info, Observer};

/// The `astar` strategy.
#[derive(Clone, Copy, Debug)]
pub struct AStar;

impl Search for AStar {
    const INFO: Info = Info::new("astar", "A*: first the states whose lower bound is least")
        .costs("cells + promising states", "cells + promising states");

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let lanes = Lanes::new(board, run)?;
        // Setting up the perimeter costs about as much as expanding this many states.
        let patience = 4096 + lanes.count() as u64 / 2;
        search::search(board, &lanes, patience, run)
    }
}
