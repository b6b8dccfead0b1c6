//! The counters, against counts worked out from the rules, and what a comparison makes of them.

use marble_core::{
    Board, Budget, GaveUp, Goal, Info, Limit, Outcome, Path, Query, Refusal, Size, Solver,
};
use marble_escape::strategy;
use marble_harness::{Comparison, Work};

/// Three states and no win. The start `R.B` has two moves, to `RB.` and to `.RB`, and each of
/// those has one, to the other.
const SHUT_IN: &str = "3 7\n#######\n#R.B#O#\n#######\n";

/// Two states. The start has one move, right. From there, left goes back and down wins.
const CORNER: &str = "4 6\n######\n#R.#B#\n##O###\n######\n";

const THREE: Query = Query::new(Limit::Tilts(3));

fn work(name: &str, boards: &[&str], query: Query) -> Work {
    let boards: Vec<Board> = boards.iter().map(|board| board.parse().unwrap()).collect();
    Comparison::new(&boards, query).work(strategy(name).unwrap()).unwrap()
}

/// `expected` is expanded, generated, repeated and the peak frontier.
#[track_caller]
fn check(names: &[&str], boards: &[&str], expected: [u64; 4]) {
    for name in names {
        let Work { expanded, generated, repeated, peak_frontier, .. } = work(name, boards, THREE);
        assert_eq!([expanded, generated, repeated.unwrap(), peak_frontier], expected, "{name}");
    }
}

#[test]
fn counts_with_no_win() {
    // Each state once. The two that are one tilt away wait together.
    check(&["bfs-array", "bfs-bitset"], &[SHUT_IN], [3, 2 + 1 + 1, 0, 2]);
    // Levels of 1, 2 and 2 paths, of which the last repeats the second.
    check(&["bfs-naive"], &[SHUT_IN], [1 + 2 + 2, 2 + 2 + 2, 2, 2]);
    // The same tree, with a branch of three on the stack.
    check(&["dfs-copy", "dfs-undo"], &[SHUT_IN], [1 + 2 + 2, 2 + 2 + 2, 2, 3]);
    // A pass over the start, then one over all three that finds nothing new.
    check(&["dfs-memo"], &[SHUT_IN], [1 + 3, 2 + 4, 1, 2]);
    // No state is one tilt from a win, so the start never leaves its queue.
    check(&["bidirectional"], &[SHUT_IN], [0, 0, 0, 1]);
}

#[test]
fn counts_with_a_win() {
    check(&["bfs-naive", "bfs-array", "bfs-bitset"], &[CORNER], [2, 1 + 2, 0, 1]);
    // Left comes before down, so these go back to the start once more before they win.
    check(&["dfs-copy", "dfs-undo"], &[CORNER], [3, 1 + 2 + 1, 1, 3]);
    check(&["dfs-memo"], &[CORNER], [1 + 2, 1 + 3, 1, 2]);
    // Red can fall with blue on either free cell: two winners, which wait beside the start.
    check(&["bidirectional"], &[CORNER], [1, 2 + 1, 0, 3]);
}

#[test]
fn counts_add_up_over_boards_and_peaks_do_not() {
    check(&["bfs-naive"], &[SHUT_IN, CORNER, SHUT_IN], [5 + 2 + 5, 6 + 3 + 6, 2 + 2, 2]);
}

#[test]
fn a_strategy_stops_at_the_board_on_which_it_gives_up() {
    let work = work("bfs-naive", &[CORNER, SHUT_IN, CORNER], THREE.with_states(4));
    assert_eq!((work.boards, work.expanded), (2, 2 + 4));
    assert_eq!(work.gave_up.unwrap().budget, Budget::States);
}

#[test]
fn repeats_go_uncounted_rather_than_break_the_budget_of_memory() {
    let size = Size::new(80, 80).unwrap();
    let boards: Vec<_> = marble_generate::random(size, 20, 1).unwrap().take(3).collect();
    let repeated = |memory| {
        let query = Query::new(Limit::None).with_memory(memory).with_states(100_000);
        Comparison::new(&boards, query).work(strategy("bfs-bitset").unwrap()).unwrap().repeated
    };
    assert_eq!([repeated(64 << 20), repeated(4 << 20)], [Some(0), None]);
}

/// Gives this path for every board.
struct Always(&'static str);

impl Solver for Always {
    fn info(&self) -> Info {
        Info::new("always", "")
    }

    fn solve(&self, _: &Board, _: &Query) -> Result<Outcome, Refusal> {
        Ok(Outcome::Solved(self.0.parse::<Path>().unwrap()))
    }
}

#[test]
fn answers_must_be_equal_unless_any_win_will_do_or_there_is_none() {
    let boards: Vec<Board> = [CORNER, SHUT_IN].map(|board| board.parse().unwrap()).into();
    let disputed = |path, query| {
        let comparison = Comparison::new(&boards, query);
        let solvers = [strategy("bfs-array").unwrap(), &Always(path)];
        let [ours, theirs] = solvers.map(|solver| comparison.measure(solver).unwrap());
        comparison.disagreement(&[&ours, &theirs])
    };
    assert_eq!(disputed("RRD", THREE), Some(0));
    assert_eq!(disputed("RD", THREE), Some(1));
    assert_eq!(disputed("RRD", THREE.with_goal(Goal::Any)), Some(1));
    assert_eq!(disputed("RD", THREE.with_states(2)), None);
}

/// Finds a path on any board, but gives up on the second board of a batch.
struct TiresInBatches;

impl Solver for TiresInBatches {
    fn info(&self) -> Info {
        Info::new("tires", "")
    }

    fn solve(&self, board: &Board, query: &Query) -> Result<Outcome, Refusal> {
        Always("RD").solve(board, query)
    }

    fn count(&self, _: &[Board], _: &Query, counts: &mut Vec<Outcome<u32>>) -> Result<(), Refusal> {
        let tired = Outcome::GaveUp(GaveUp { budget: Budget::States, proved: 0 });
        counts.extend([Outcome::Solved(2), tired, tired]);
        Ok(())
    }
}

#[test]
fn the_batch_search_is_timed_unless_paths_are_wanted() {
    let boards = vec![CORNER.parse().unwrap(); 3];
    let comparison = Comparison::new(&boards, THREE);
    let work = comparison.measure(&TiresInBatches).unwrap().work;
    assert_eq!((work.boards, work.gave_up.is_some(), work.peak_bytes), (2, true, None));

    let with_paths =
        comparison.with_paths(true).with_gauge(|_| 7).measure(&TiresInBatches).unwrap();
    assert_eq!(with_paths.answers, [Outcome::Solved(2); 3]);
    assert_eq!(with_paths.work.peak_bytes, Some(7));
}
