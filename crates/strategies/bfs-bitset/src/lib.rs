//! Breadth-first search over states packed into integers, with one bit for each.
//!
//! **Idea.** Number the cells where a marble can rest. A state is then one integer,
//! `red * count + blue`, and the visited set is a row of bits. The search is that of `bfs-array`,
//! state for state; only the bookkeeping has shrunk.
//!
//! **Time.** Each reachable state is expanded once, after one pass over the board to number it.
//!
//! **Memory.** A bit for each pair of resting cells, and five bytes for each state reached.
//! That is under 512 bytes of bits at 10×10, where the array takes 10 kB.
//!
//! **Wins** when a large board must be searched to the end.
//!
//! **Loses** when the answer is near: numbering the cells then costs more than the search.

mod numbering;

use std::collections::VecDeque;

use bitvec::vec::BitVec;
use marble_core::search::{Found, Mark, Run, Search, Trail};
use marble_core::{Board, Event, Info, Move, Observer};
use numbering::Numbering;

/// The `bfs-bitset` strategy.
#[derive(Clone, Copy, Debug)]
pub struct BfsBitset;

impl Search for BfsBitset {
    const INFO: Info = Info::new("bfs-bitset", "BFS over integer states, with a bit for each")
        .costs("states", "cells^2 bits");

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let numbering = Numbering::new(board, run)?;
        let words = numbering.states().div_ceil(usize::BITS as usize);
        let mut visited: BitVec = BitVec::from_vec(run.zeroed(words)?);
        let mut trail = Trail::default();
        let mut queue = VecDeque::new();

        let start = numbering.encode(board.start());
        visited.set(start, true);
        run.room_in(&mut queue)?.push_back((start, Mark::START, 0));
        run.see(Event::Push(board.start()));

        while let Some((code, mark, depth)) = queue.pop_front()
            && run.limit().allows(depth + 1)
        {
            let state = numbering.decode(code);
            run.prove(depth);
            run.see(Event::Pop(state));
            run.expand(state, depth)?;
            for (direction, next) in board.moves(state) {
                run.see(Event::Generate(state, direction, next));
                let Move::To(next) = next else { return Ok(Some(trail.path(mark, direction))) };
                let code = numbering.encode(next);
                if !visited.replace(code, true) {
                    let mark = trail.extend(run, mark, direction)?;
                    run.room_in(&mut queue)?.push_back((code, mark, depth + 1));
                    run.see(Event::Push(next));
                }
            }
        }
        Ok(None)
    }
}
