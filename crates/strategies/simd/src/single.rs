//! The search of one board, for when a path is wanted or somebody is watching.
//!
//! It tilts and remembers just as the scalar kernel does. Since no kernel takes part, a path is
//! the same on every processor.

use marble_core::search::{Found, Mark, Run, Search, Trail};
use marble_core::{Board, Direction, Event, Info, Move, Observer};

use crate::stops::Stops;

pub(crate) struct Single;

impl Search for Single {
    const INFO: Info = Info::new("simd", "BFS by stop tables and alternating axes, in vectors")
        .costs("states, or 2^limit / 32 up to ten tilts", "fixed")
        .max_side(10);

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let mut stops = Stops::<1>::new();
        let mut trail = Trail::default();
        let mut queue = Vec::new();
        for start in stops.load(0, board.bitboard().expect("larger boards are refused")) {
            run.room_in(&mut queue)?.push((start, Mark::START, 0));
            run.see(Event::Push(board.start()));
        }

        let mut head = 0;
        while let Some(&(pair, mark, depth)) = queue.get(head)
            && run.limit().allows(depth + 1)
        {
            head += 1;
            let state = pair.state();
            run.prove(depth);
            run.see(Event::Pop(state));
            let (fork, true) = stops.tilt(pair) else { continue };
            run.expand(state, depth)?;

            let directions = &Direction::ALL[2 * usize::from(pair.is_vertical())..];
            for (next, &direction) in fork.pairs().into_iter().zip(directions) {
                if next.red_fell() && !next.blue_fell() {
                    run.see(Event::Generate(state, direction, Move::Win));
                    return Ok(Some(trail.path(mark, direction)));
                }
                if !next.blue_fell() && next.state() != state {
                    run.see(Event::Generate(state, direction, Move::To(next.state())));
                    let mark = trail.extend(run, mark, direction)?;
                    run.room_in(&mut queue)?.push((next, mark, depth + 1));
                    run.see(Event::Push(next.state()));
                }
            }
        }
        Ok(None)
    }
}
