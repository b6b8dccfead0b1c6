//! Breadth-first search with a four-dimensional visited array: the textbook solution.
//!
//! **Idea.** A state is a *pair* of cells, so "have I been here?" takes four coordinates:
//! `visited[red row][red column][blue row][blue column]`. Expand the states level by level: all
//! that are one tilt away, then all that are two. A state is first reached by a shortest path, so
//! every later arrival can be dropped, and the first win is a shortest one.
//!
//! **Time.** Each reachable state is expanded once, after the array has been cleared.
//!
//! **Memory.** A byte for every pair of cells: 10 kB at 10×10, 100 MB at 100×100.
//!
//! **Wins** on judge-sized boards with long answers or none, and ends with no limit.
//!
//! **Loses** on large boards. Nearly all of the array stands for states that cannot occur.

use marble_core::search::{Found, Mark, Run, Search, Trail};
use marble_core::{Board, Event, Info, Move, Observer, State};
use ndarray::Array4;

/// The `bfs-array` strategy.
#[derive(Clone, Copy, Debug)]
pub struct BfsArray;

impl Search for BfsArray {
    const INFO: Info = Info::new("bfs-array", "BFS, level by level, with a 4D visited array")
        .costs("states", "cells^2 bytes");

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let size = board.size();
        let (rows, cols) = (usize::from(size.rows()), usize::from(size.cols()));
        let flags = run.zeroed(size.area().saturating_pow(2))?;
        let mut visited = Array4::<bool>::from_shape_vec([rows, cols, rows, cols], flags)
            .expect("there is a flag for each pair of cells");
        let mut trail = Trail::default();
        let (mut level, mut next_level) = (Vec::new(), Vec::new());

        visited[coordinates(board.start())] = true;
        run.room_in(&mut level)?.push((board.start(), Mark::START));
        run.see(Event::Push(board.start()));

        let mut depth = 0;
        while !level.is_empty() && run.limit().allows(depth + 1) {
            for (state, mark) in level.drain(..) {
                run.see(Event::Pop(state));
                run.expand(state, depth)?;
                for (direction, next) in board.moves(state) {
                    run.see(Event::Generate(state, direction, next));
                    match next {
                        Move::Win => return Ok(Some(trail.path(mark, direction))),
                        Move::To(next) if visited[coordinates(next)] => {}
                        Move::To(next) => {
                            // Mark it now, not when it is expanded, or it could be queued twice.
                            visited[coordinates(next)] = true;
                            let mark = trail.extend(run, mark, direction)?;
                            run.room_in(&mut next_level)?.push((next, mark));
                            run.see(Event::Push(next));
                        }
                    }
                }
            }
            std::mem::swap(&mut level, &mut next_level);
            depth += 1;
            run.prove(depth);
        }
        Ok(None)
    }
}

fn coordinates(State { red, blue }: State) -> [usize; 4] {
    [red.row, red.col, blue.row, blue.col].map(usize::from)
}
