use std::collections::{HashMap, HashSet, VecDeque};

use marble_core::search::{Found, Mark, PriorityQueue, Queue, Room, Run, Search, Stack, Trail};
use marble_core::*;

fn corridor() -> Board {
    crate::board("###### #O.RB# ######")
}

/// Defines a strategy whose search is `$body`.
macro_rules! strategy {
    ($name:ident, $info:expr, |$board:ident, $run:ident| $body:expr) => {
        struct $name;
        impl Search for $name {
            const INFO: Info = $info;
            fn search(&self, $board: &Board, $run: &mut Run<impl Observer>) -> Found {
                $body
            }
        }
    };
}

const PLAIN: Info = Info::new("plain", "");

fn gave_up(budget: Budget, proved: u32) -> Result<Outcome, Refusal> {
    Ok(Outcome::GaveUp(GaveUp { budget, proved }))
}

fn events(solver: &dyn Solver, query: Query) -> Vec<Event> {
    let mut events = Vec::new();
    solver.observe(&corridor(), &query, &mut |event| events.push(event)).unwrap();
    events
}

strategy!(Endless, PLAIN.needs_limit().max_side(6), |board, run| {
    for depth in 0.. {
        run.expand(board.start(), depth)?;
        run.prove(depth);
        run.prove(0);
    }
    Ok(None)
});

#[test]
fn a_run_counts_states_and_keeps_the_best_proof() {
    let (query, start) = (Query::default().with_states(2), corridor().start());
    assert_eq!(Endless.solve(&corridor(), &query), gave_up(Budget::States, 1));
    let expected = [Event::Expand(start, 0), Event::Expand(start, 1), Event::Proved(1)];
    assert_eq!(events(&Endless, query), expected);
    assert_eq!(Endless.solve(&corridor(), &Query::default()), gave_up(Budget::States, 19_999_999));
}

#[test]
fn limit_zero_needs_no_search() {
    assert_eq!(Endless.solve(&corridor(), &Query::new(Limit::Tilts(0))), Ok(Outcome::NoSolution));
}

#[test]
fn a_batch_stops_at_the_first_refusal() {
    let boards = [corridor(), crate::board("####### #O..RB# #######"), corridor()];
    let mut counts = Vec::new();
    let refusal = Endless.count(&boards, &Query::default().with_states(0), &mut counts);
    assert_eq!(
        refusal.unwrap_err().to_string(),
        "plain takes boards up to 6x6, and this one is 3x7"
    );
    assert_eq!(counts, [Outcome::GaveUp(GaveUp { budget: Budget::States, proved: 0 })]);
    let refusal = Endless.solve(&corridor(), &Query::new(Limit::None));
    assert_eq!(refusal, Err(Refusal::NeedsLimit { strategy: "plain" }));
}

#[test]
fn an_info_says_what_it_was_told() {
    let info = PLAIN.costs("t", "m").wrong_on_purpose();
    assert_eq!((info.time, info.memory, info.wrong_on_purpose), ("t", "m", true));
    assert_eq!(Endless.info().max_side, 6);
}

strategy!(Allocate, PLAIN, |_board, run| {
    assert_eq!(run.zeroed::<u32>(25)?, [0; 25]);
    let mut items = Vec::new();
    for item in 1..=40_u32 {
        run.room_in(&mut items)?.push(item);
        run.prove(item);
    }
    Ok(None)
});

#[test]
fn a_run_pays_for_the_old_and_the_new_allocation_at_once() {
    let within = |bytes| Allocate.solve(&corridor(), &Query::default().with_memory(bytes));
    assert_eq!(within(99), gave_up(Budget::Memory, 0));
    assert_eq!(within(100 + 64 + 127), gave_up(Budget::Memory, 16));
    assert_eq!(within(100 + 128 + 255), gave_up(Budget::Memory, 32));
    assert_eq!(within(100 + 128 + 256), Ok(Outcome::NoSolution));
}

#[test]
fn collections_know_their_bytes() {
    assert_eq!(VecDeque::<u32>::bytes(16), 64);
    assert_eq!(HashSet::<u64>::bytes(28), 32 * 9);
    assert_eq!(HashMap::<u32, u16>::bytes(56), 64 * 9);
}

strategy!(Walk, PLAIN, |_board, run| {
    let mut trail = Trail::default();
    let up = trail.extend(run, Mark::START, Direction::Up)?;
    trail.extend(run, Mark::START, Direction::Down)?;
    let left = trail.extend(run, up, Direction::Left)?;
    Ok(Some(trail.path(left, Direction::Right)))
});

#[test]
fn a_trail_gives_back_one_branch() {
    let outcome = Walk.solve(&corridor(), &Query::default()).unwrap();
    assert_eq!(outcome.solved(), Some(&"ULR".parse().unwrap()));
    assert_eq!(outcome.counted(), Outcome::Solved(3));
}

strategy!(Dive, PLAIN, |board, run| {
    assert_eq!(run.goal(), Goal::Any);
    let mut stack = Stack::new(run, board.start(), 7_u8)?;
    let mut tried = Vec::new();
    while let Some((state, direction, &7)) = stack.advance(run.limit()) {
        let Some(direction) = direction else {
            stack.pop(run);
            continue;
        };
        tried.push(stack.path().to_string());
        if direction == Direction::Up {
            stack.push(run, state, 7)?;
        }
    }
    assert_eq!(tried.join(" "), "L R U UL UR UU UD D");
    stack.release(run);
    run.claim(1000)?;
    assert_eq!(run.claim(1), Err(Budget::Memory));
    Ok(None)
});

#[test]
fn a_stack_tries_tilts_in_order_within_the_limit() {
    let query = Query::new(Limit::Tilts(2)).with_goal(Goal::Any).with_memory(1000);
    assert_eq!(Dive.solve(&corridor(), &query), Ok(Outcome::NoSolution));
    let start = corridor().start();
    let down = (0..3).flat_map(|depth| [Event::Push(start), Event::Expand(start, depth)]);
    assert_eq!(events(&Dive, query), down.chain([Event::Pop(start); 3]).collect::<Vec<_>>());
}

#[test]
fn a_listing_is_the_function_called_search() {
    let source = "impl A {\n    fn search(\n    ) {\n        {\n        }\n    }\n}\n";
    let listing = PLAIN.source(source).listing().unwrap();
    assert_eq!((listing.first_line, listing.text), (2, &source[9..source.len() - 3]));
    let windows = PLAIN.source(source.replace('\n', "\r\n").leak()).listing().unwrap();
    assert!(windows.first_line == 2 && windows.text.lines().eq(listing.text.lines()));
    assert_eq!(PLAIN.listing(), None);
}

strategy!(Overtake, PLAIN, |board, run| {
    let state = |col| State { red: Cell::new(0, col), ..board.start() };
    let mut queue = PriorityQueue::new(run, state(0), Some(1))?;
    assert_eq!(queue.pop()?, Some(state(0)));
    queue.push(Direction::Left, state(1), Some(2))?;
    queue.push(Direction::Right, state(2), Some(1))?;
    queue.push(Direction::Up, state(8), Some(10))?;
    queue.push(Direction::Down, state(9), None)?;
    assert_eq!(queue.pop()?, Some(state(2)));
    queue.push(Direction::Up, state(3), Some(1))?;
    assert_eq!(queue.pop()?, Some(state(3)), "of equal totals, the lower bound goes first");
    queue.push(Direction::Left, state(4), Some(1))?;
    assert_eq!(queue.pop()?, Some(state(1)));
    assert!(queue.is_shorter_way_to(state(4)) && !queue.is_shorter_way_to(state(3)));
    queue.push(Direction::Down, state(4), Some(1))?;
    assert_eq!(queue.pop()?, Some(state(4)));
    let path = queue.win(Direction::Right);
    assert_eq!(queue.pop()?, None, "the longer way to state 4 is not expanded");
    Ok(Some(path))
});

#[test]
fn a_priority_queue_gives_the_least_total_and_only_the_shortest_way() {
    let mut reasons = Vec::new();
    let mut observer = WithReasons(|event| {
        if let Event::Skip(_, reason) = event {
            reasons.push(reason);
        }
    });
    let outcome = Overtake.observe(&corridor(), &Query::default(), &mut observer);
    assert_eq!(outcome, Ok(Outcome::Solved("LDR".parse().unwrap())));
    assert_eq!(reasons, [Reason::Bound(Some(10)), Reason::Bound(None), Reason::Seen(2)]);
}

#[test]
fn a_solver_that_only_solves_takes_batches_too() {
    struct Left;
    impl Solver for Left {
        fn info(&self) -> Info {
            PLAIN
        }
        fn solve(&self, _: &Board, _: &Query) -> Result<Outcome, Refusal> {
            Ok(Outcome::Solved([Direction::Left].into_iter().collect()))
        }
    }
    let (boards, query) = ([corridor(), corridor()], Query::default());
    let (mut outcomes, mut counts) = (Vec::new(), Vec::new());
    Left.solve_batch(&boards, &query, &mut outcomes).unwrap();
    Left.count(&boards, &query, &mut counts).unwrap();
    assert_eq!(outcomes, boards.map(|board| Left.solve(&board, &query).unwrap()));
    assert_eq!(counts, [Outcome::Solved(1), Outcome::Solved(1)]);
}

strategy!(Curious, PLAIN, |board, run| {
    assert_eq!(run.max_states(), Some(7));
    let mut queue = Queue::new(run, board.start())?;
    queue.pop()?;
    assert_eq!(queue.last_tilt(), None);
    queue.push(Direction::Down, board.start())?;
    queue.pop()?;
    assert_eq!(queue.last_tilt(), Some(Direction::Down));
    Ok(None)
});

#[test]
fn a_search_can_ask_for_its_budget_and_its_last_tilt() {
    let outcome = Curious.solve(&corridor(), &Query::default().with_states(7));
    assert_eq!(outcome, Ok(Outcome::NoSolution));
}
