//! Iterative deepening, with a memo of how soon each state can be reached.
//!
//! **Idea.** Search depth-first allowing one tilt, then start again allowing two, and so on. The
//! first pass to find a win has found a shortest one. The memo keeps the least depth of each state,
//! and a pass enters a state only at that depth, and only once. That mends `dfs-visited`: a long
//! way round to a state can no longer shut out the short one.
//!
//! With no limit, the passes must still stop, although the marbles can go round in circles for
//! ever. When a whole pass reaches no new state, no deeper pass will: there is no solution.
//!
//! **Time.** Each pass expands every state nearer than its depth, so O(answer × states).
//!
//! **Memory.** The memo holds every state reached.
//!
//! **Wins** over plain depth-first search as soon as the limit is more than a few tilts.
//!
//! **Loses** to breadth-first search, whose memory it needs and whose work it repeats each pass.

use marble_core::search::{Found, Run, Search, Stack};
use marble_core::{Board, Event, Info, Limit, Move, Observer, State};
use rustc_hash::FxHashMap;

/// The `dfs-memo` strategy.
#[derive(Clone, Copy, Debug)]
pub struct DfsMemo;

/// What is known of a state.
struct Note {
    /// The fewest tilts that reach it.
    depth: u32,
    /// The last pass that entered it.
    pass: u32,
}

impl Search for DfsMemo {
    const INFO: Info = Info::new("dfs-memo", "Iterative deepening with a memo of least depths")
        .costs("answer * states", "states");

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let mut memo = FxHashMap::default();
        run.room_in(&mut memo)?.insert(board.start(), Note { depth: 0, pass: 0 });

        let (mut pass, mut known) = (1, 0);
        while known < memo.len() && run.limit().allows(pass) {
            known = memo.len();
            run.see(Event::Pass(pass));
            if let Some(path) = descend(board, run, &mut memo, pass)? {
                return Ok(Some(path));
            }
            run.prove(pass);
            pass += 1;
        }
        Ok(None)
    }
}

/// One depth-first pass that allows `pass` tilts. Earlier passes have noted every nearer state,
/// so a state that is new to the memo is exactly `pass` tilts away.
fn descend(
    board: &Board,
    run: &mut Run<impl Observer>,
    memo: &mut FxHashMap<State, Note>,
    pass: u32,
) -> Found {
    let mut stack = Stack::new(run, board.start(), ())?;
    while let Some((state, direction, ())) = stack.advance(Limit::Tilts(pass)) {
        let Some(direction) = direction else {
            stack.pop(run);
            continue;
        };
        let Some(next) = board.prune(state, board.roll(state, direction)) else { continue };
        run.see(Event::Generate(state, direction, next));
        let Move::To(next) = next else { return Ok(Some(stack.path())) };

        let depth = stack.tilts();
        let note = run.room_in(memo)?.entry(next).or_insert(Note { depth, pass });
        if note.depth == depth && note.pass < pass {
            note.pass = pass;
            stack.push(run, next, ())?;
        }
    }
    stack.release(run);
    Ok(None)
}
