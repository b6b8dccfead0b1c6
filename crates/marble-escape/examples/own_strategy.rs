//! A strategy from outside the workspace, verified against the oracle and compared with the others.
//!
//! `cargo run --release --example own_strategy`

use std::alloc::System;
use std::collections::{HashSet, VecDeque};
use std::error::Error;

use marble_escape::search::{Found, Mark, Run, Search, Trail};
use marble_escape::{Board, Direction, Event, Info, Move, Observer, Query, Solver};
use marble_harness::{Comparison, Verifier};
use mockalloc::Mockalloc;

/// Breadth-first search that never tilts twice running along one axis: left and then right ends
/// where right alone would have.
struct Zigzag;

/// Every `Search` is a `Solver`, with budgets and counters for free.
impl Search for Zigzag {
    const INFO: Info = Info::new("zigzag", "BFS that changes axis at every tilt");

    fn search(&self, board: &Board, run: &mut Run<impl Observer>) -> Found {
        let is_level = |direction| matches!(direction, Direction::Left | Direction::Right);
        let (mut visited, mut queue, mut trail) =
            (HashSet::new(), VecDeque::new(), Trail::default());
        run.room_in(&mut visited)?.insert(board.start());
        run.room_in(&mut queue)?.push_back((board.start(), Mark::START, 0, None));
        run.see(Event::Push(board.start()));

        while let Some((state, mark, depth, last_axis)) = queue.pop_front()
            && run.limit().allows(depth + 1)
        {
            run.see(Event::Pop(state));
            run.expand(state, depth)?;
            for direction in Direction::ALL.into_iter().filter(|&d| Some(is_level(d)) != last_axis)
            {
                let Some(next) = board.prune(state, board.roll(state, direction)) else { continue };
                run.see(Event::Generate(state, direction, next));
                let Move::To(next) = next else { return Ok(Some(trail.path(mark, direction))) };
                if run.room_in(&mut visited)?.insert(next) {
                    let (mark, axis) = (trail.extend(run, mark, direction)?, is_level(direction));
                    run.room_in(&mut queue)?.push_back((next, mark, depth + 1, Some(axis)));
                    run.see(Event::Push(next));
                }
            }
        }
        Ok(None)
    }
}

/// Only a program can install a counting allocator. Without one, leave out `with_gauge`.
#[global_allocator]
static ALLOCATOR: Mockalloc<System> = Mockalloc(System);

fn main() -> Result<(), Box<dyn Error>> {
    let boards: Vec<Board> = marble_generate::assorted(1).take(1000).collect();

    let tally = Verifier::new(&[&Zigzag]).check(&boards)[0].clone();
    if let Some(mistake) = tally.example {
        return Err(format!("{}, on this board:\n{}", mistake.fault, mistake.board).into());
    }
    println!("zigzag agrees with the oracle on {} boards\n", tally.agreed);

    let comparison = Comparison::new(&boards, Query::default())
        .with_gauge(|run| mockalloc::record_allocs(run).peak_mem());
    let rivals = ["bfs-bitset", "auto"].into_iter().filter_map(marble_escape::strategy);
    println!("{:12}{:>10}{:>10}{:>10}{:>10}", "", "expanded", "generated", "bytes", "time");
    for solver in rivals.chain([&Zigzag as &dyn Solver]) {
        let measured = comparison.measure(solver)?;
        let (name, work, time) = (solver.info().name, measured.work, measured.time.median);
        let bytes = work.peak_bytes.unwrap_or(0);
        println!("{name:12}{:10}{:10}{bytes:10}{time:>10.1?}", work.expanded, work.generated);
    }
    Ok(())
}

#[test]
fn the_example_runs() {
    main().unwrap();
}
