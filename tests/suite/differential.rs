//! Agreement with the oracle, in bulk.

use marble_escape::{Board, Limit, Outcome, Query};
use marble_harness::{Verifier, test_boards};

use crate::check;

#[test]
fn on_boards_of_every_shape() {
    check(&test_boards(1).take(400).collect::<Vec<_>>(), &Verifier::QUERIES);
}

#[test]
fn under_every_limit() {
    let queries: Vec<Query> = (0..=12).map(|tilts| Query::new(Limit::Tilts(tilts))).collect();
    check(&test_boards(2).take(60).collect::<Vec<_>>(), &queries);
}

#[test]
fn on_every_5x5_board() {
    let boards: Vec<Board> = marble_generate::every("5x5".parse().unwrap()).unwrap().collect();
    assert_eq!(boards.len(), 32_256);
    // No 5x5 board needs more than seven tilts.
    check(&boards, &[Query::new(Limit::Tilts(7)), Query::new(Limit::None)]);
}

#[test]
fn on_larger_boards_among_small_ones() {
    let large = |size: &str| marble_generate::random(size.parse().unwrap(), 25, 3).unwrap().take(8);
    let boards = ["11x10", "10x10", "10x11", "3x40", "5x5", "17x16"].into_iter().flat_map(large);
    check(&boards.collect::<Vec<_>>(), &[Query::new(Limit::Tilts(6)), Query::new(Limit::None)]);
}

#[test]
fn auto_makes_no_tables_for_a_near_answer_on_a_large_board() {
    let board = marble_generate::random("200x200".parse().unwrap(), 20, 1).unwrap().next().unwrap();
    let query = Query::new(Limit::Tilts(4)).with_memory(20_000);
    let solve = |name| marble_escape::strategy(name).unwrap().solve(&board, &query).unwrap();
    assert!(matches!(solve("astar"), Outcome::GaveUp(_)));
    assert_eq!(solve("auto"), marble_harness::oracle::solve(&board, query.limit).into());
}

#[test]
fn the_list_names_each_solver_once() {
    for solver in marble_escape::solvers() {
        let name = solver.info().name;
        assert_eq!(marble_escape::strategy(name).unwrap().info(), solver.info());
        assert_eq!(marble_escape::solvers().filter(|other| other.info().name == name).count(), 1);
    }
}
