//! The rules that people get wrong, each as a board and its answer.

use marble_escape::{Limit, Outcome, Query};
use marble_harness::oracle;

use crate::{board, solvers, symmetries};

/// The oracle and every solver answer `expected`, with the board turned every way.
#[track_caller]
fn check(rows: &str, limit: u32, expected: Option<u32>) {
    let boards: Vec<_> = symmetries(&board(rows)).collect();
    let query = Query::new(Limit::Tilts(limit));
    for board in &boards {
        assert_eq!(oracle::solve(board, query.limit).map(|path| path.tilts()), expected, "{board}");
    }
    for solver in solvers() {
        let mut counts = Vec::new();
        solver.count(&boards, &query, &mut counts).unwrap();
        assert_eq!(counts, [Outcome::from(expected); 8], "{}", solver.info().name);
    }
    crate::check(&boards, &[query]);
}

#[test]
fn both_falling_in_one_tilt_loses() {
    check("##### #OBR# #####", 10, None);
}

#[test]
fn blue_following_red_into_the_hole_loses() {
    check("######## #OR...B# ########", 10, None);
}

#[test]
fn blue_rolling_away_from_the_hole_is_harmless() {
    check("####### #.BO.R# #######", 10, Some(1));
}

#[test]
fn one_losing_tilt_does_not_end_the_game() {
    check("##### #BOR# #####", 10, Some(1));
}

#[test]
fn red_stops_against_blue() {
    // Only blue can halt red above the hole.
    check("####### #.B..R# ##O#### #######", 10, Some(2));
}

#[test]
fn blue_stops_against_red() {
    // Now it is blue that halts there, and red can never pass it.
    check("####### #..R.B# ##O#### #######", 10, None);
}

#[test]
fn a_tilt_that_moves_only_blue_counts() {
    // Blue must step aside before red can go.
    check("###### #OR.B# ####.# ######", 10, Some(2));
}

const TEN: &str = "###### #.R#O# #....# #.#.B# #..#.# ######";
const ELEVEN: &str = "###### #R...# ##O#.# #....# #B##.# ######";

#[test]
fn exactly_ten_tilts_are_allowed() {
    check(TEN, 10, Some(10));
    check(TEN, 9, None);
}

#[test]
fn exactly_eleven_tilts_are_not() {
    check(ELEVEN, 10, None);
    check(ELEVEN, 11, Some(11));
}

#[test]
fn limit_zero_wins_nothing() {
    check("##### #BOR# #####", 0, None);
    check("##### #BOR# #####", 1, Some(1));
}
