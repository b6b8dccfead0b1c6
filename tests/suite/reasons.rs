//! The events that explain a search: every skipped move has a reason, and every reason is true.

use std::collections::HashSet;

use marble_escape::{
    Board, Direction, Event, Limit, Move, Query, Reason, STRATEGIES, Side, Solver, State, Tilt,
    WithReasons, strategy,
};
use marble_harness::{oracle, test_boards};

const LIMIT: u32 = 6;
const QUERY: Query = Query::new(Limit::Tilts(LIMIT));

fn explained(solver: &dyn Solver, board: &Board, query: Query) -> Vec<Event> {
    let mut events = Vec::new();
    let watched = solver.observe(board, &query, &mut WithReasons(|event| events.push(event)));
    assert_eq!(watched, solver.solve(board, &query), "watching changed the answer");
    events
}

/// The strategies that show their source.
fn explainers() -> impl Iterator<Item = &'static dyn Solver> {
    STRATEGIES.iter().copied().filter(|solver| solver.info().listing().is_some())
}

/// The fewest tilts that win from `state`.
fn optimum_from(board: &Board, state: State) -> Option<u32> {
    let moved = Board::from_tiles(board.size(), |cell| board.tile_in(state, cell)).unwrap();
    oracle::solve(&moved, Limit::None).map(|path| path.tilts())
}

/// The fewest tilts that win from `state`, if the first is not along the axis of `last`.
fn optimum_after(board: &Board, state: State, last: Direction) -> Option<u32> {
    let turns = Direction::ALL.into_iter().filter(|&tilt| tilt != last && tilt != last.opposite());
    let tilts = turns.filter_map(|tilt| match oracle::tilt(board, state, tilt) {
        Tilt::Wins => Some(1),
        Tilt::Rests(next) => Some(1 + optimum_from(board, next)?),
        Tilt::Loses => None,
    });
    tilts.min()
}

/// What the events so far have said.
#[derive(Default)]
struct Replay {
    /// Whether the search changes axis at every tilt.
    alternates: bool,
    /// The states reached, each with the tilt that reached it.
    arrivals: Vec<(State, Direction)>,
    backward: bool,
    /// The last is the state whose moves are being tried, with its depth.
    expanded: Vec<(State, u32)>,
    /// For each side, the states reached and their depths.
    reached: HashSet<(bool, State, u32)>,
    /// The depth of the state that the last move reached.
    depth: u32,
    pass: Option<u32>,
    best: Option<u32>,
}

impl Replay {
    fn is_true(&mut self, board: &Board, event: Event) -> bool {
        if let Event::Generate(_, tilt, Move::To(next)) = event {
            self.arrivals.push((next, tilt));
        }
        let needs = |state, tilts| {
            let arrivals = self.arrivals.iter().filter(|&&(to, _)| self.alternates && to == state);
            let turning = arrivals.map(|&(_, last)| optimum_after(board, state, last));
            let mut optima = turning.chain([optimum_from(board, state)]);
            optima.any(|optimum| optimum.is_none_or(|needed| needed >= tilts))
        };
        match event {
            Event::Turn(side) => self.backward = side == Side::Backward,
            Event::Pass(pass) => (self.pass, self.depth) = (Some(pass), 0),
            Event::Expand(state, depth) => self.expanded.push((state, depth)),
            Event::Pop(state) => _ = self.expanded.pop_if(|(last, _)| *last == state),
            Event::Generate(.., Move::Win) if self.backward => self.depth = 1,
            Event::Generate(..) => self.depth = self.expanded.last().unwrap().1 + 1,
            Event::Push(state) => _ = self.reached.insert((self.backward, state, self.depth)),
            Event::Memo(state, depth) => {
                let is_new = self.reached.insert((false, state, depth));
                return is_new && depth == self.pass.unwrap_or(0);
            }
            Event::Best(tilts) => {
                let earlier = self.best.replace(tilts);
                return tilts == self.depth && earlier.is_none_or(|earlier| tilts < earlier);
            }
            Event::Priority(state, _, bound) => return needs(state, bound),
            Event::Skip(state, reason) => {
                return match reason {
                    Reason::Seen(depth) => self.reached.contains(&(self.backward, state, depth)),
                    Reason::Limit => self.depth == LIMIT,
                    Reason::Pass => Some(self.depth) == self.pass && self.depth < LIMIT,
                    Reason::Best => Some(self.depth + 1) == self.best,
                    Reason::Bound(bound) => needs(state, bound.unwrap_or(u32::MAX)),
                    _ => true,
                };
            }
            _ => {}
        }
        true
    }
}

#[test]
fn every_reason_is_true() {
    for board in test_boards(12).take(30) {
        for solver in explainers() {
            let name = solver.info().name;
            let mut replay = Replay { alternates: name == "astar", ..Replay::default() };
            for event in explained(solver, &board, QUERY) {
                assert!(replay.is_true(&board, event), "{name}: {event:?} on {board}");
            }
        }
    }
}

#[test]
fn every_move_is_pushed_or_skipped_by_a_line_of_the_listing() {
    for solver in explainers() {
        let (name, listing) = (solver.info().name, solver.info().listing().unwrap());
        let lines = listing.first_line..listing.first_line + listing.text.lines().count() as u32;
        let (mut line, mut open_move) = (0, false);
        for event in test_boards(13).take(20).flat_map(|board| explained(solver, &board, QUERY)) {
            match event {
                Event::Line(number) => line = number,
                Event::Push(_) | Event::Skip(..) => open_move = false,
                Event::Generate(.., next) => {
                    assert!(!open_move, "{name} says nothing of the move before {event:?}");
                    assert!(lines.contains(&line), "{name}: line {line} is not in its listing");
                    open_move = next != Move::Win;
                }
                _ => {}
            }
        }
    }
}

/// The explanations other than lines, each with the text of its line.
fn explanations(name: &str, board: &Board, limit: u32) -> Vec<(Event, &'static str)> {
    let (solver, mut line) = (strategy(name).unwrap(), "");
    let events = explained(solver, board, Query::new(Limit::Tilts(limit)));
    let with_line = |event| match event {
        Event::Line(number) => {
            line = solver.info().source.lines().nth(number as usize - 1).unwrap();
            None
        }
        Event::Skip(..) | Event::Best(_) | Event::LimitReached => Some((event, line)),
        _ => None,
    };
    events.into_iter().filter_map(with_line).collect()
}

#[test]
fn each_reason_comes_from_its_own_line() {
    let detour = crate::board("###### #B...# #...O# #R#.## ######");
    let gives = |name, limit, wanted: Reason, text: &str| {
        explanations(name, &detour, limit).iter().any(|&(event, line)| {
            matches!(event, Event::Skip(_, reason) if reason == wanted) && line.contains(text)
        })
    };
    assert!(gives("bfs-array", 10, Reason::Seen(0), "queue.skip_seen"));
    assert!(gives("dfs-visited", 10, Reason::Seen(6), "stack.skip_seen"));
    assert!(gives("dfs-undo", 10, Reason::Limit, "stack.skip_too_deep"));
    assert!(gives("dfs-copy", 10, Reason::Best, "stack.skip_too_deep"));
    assert!(gives("dfs-memo", 10, Reason::Pass, "stack.skip_too_deep"));
    assert!(gives("astar-plain", 2, Reason::Bound(Some(2)), "queue.push"));
    assert_eq!(explanations("bfs-naive", &detour, 1)[0].0, Event::LimitReached);
    assert!(explanations("dfs-visited", &detour, 10).iter().any(|step| step.0 == Event::Best(7)));
}

#[test]
fn the_other_queues_say_which_states_they_have_seen() {
    let board = crate::board("####### #R...B# #.##..# #...#.# ##.O..# #######");
    for name in ["astar-plain", "bidirectional"] {
        let is_seen = |(event, line): (Event, &str)| {
            matches!(event, Event::Skip(_, Reason::Seen(_))) && line.contains("queue.skip_seen")
        };
        assert!(explanations(name, &board, 10).into_iter().any(is_seen), "{name}");
    }
}
