//! What must hold of any board, whoever is right about its answer.

use marble_escape::{Auto, Bitboard, Board, Direction, Limit, Query, Size, Solver, Tilt};
use marble_harness::{Verifier, oracle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{check, solvers, symmetries};

/// Boards of every shape from 3×5 to 10×10. They shrink toward small and empty.
fn boards() -> impl Strategy<Value = Board> {
    let size = (3..=10_usize, 3..=10_usize).prop_filter_map("no room", |(rows, cols)| {
        Size::new(rows, cols).filter(|_| (rows - 2) * (cols - 2) >= 3)
    });
    size.prop_flat_map(|size| {
        let cells = size.cells().filter(|&cell| size.encloses(cell)).map(Bitboard::bit);
        let pieces = prop::sample::subsequence(cells.collect::<Vec<_>>(), 3).prop_shuffle();
        (pieces, any::<[u64; 2]>()).prop_map(move |(pieces, [some, others])| {
            let walls = pieces.iter().fold(some & others, |walls, bit| walls & !(1 << bit));
            let bits = Bitboard { walls, hole: pieces[0], red: pieces[1], blue: pieces[2] };
            Board::from_bitboard(size, bits).unwrap()
        })
    })
}

fn paths() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL), 1..30)
}

fn tilts(solver: &dyn Solver, board: &Board, limit: Limit) -> Option<u32> {
    solver.solve(board, &Query::new(limit)).unwrap().counted().solved().copied()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(13460),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn all_agree_with_the_oracle(board in boards()) {
        check(&[board], &Verifier::QUERIES);
    }

    #[test]
    fn turning_or_mirroring_keeps_the_answer(board in boards()) {
        let expected = tilts(&Auto, &board, Limit::None);
        for solver in solvers().into_iter().filter(|solver| !solver.info().needs_limit) {
            for image in symmetries(&board) {
                prop_assert_eq!(tilts(solver, &image, Limit::None), expected);
            }
        }
    }

    #[test]
    fn a_larger_limit_never_loses_a_solution(board in boards(), limit in 0..8_u32, more in 1..3_u32) {
        for solver in solvers() {
            let larger = tilts(solver, &board, Limit::Tilts(limit + more));
            let smaller = tilts(solver, &board, Limit::Tilts(limit));
            prop_assert_eq!(smaller, larger.filter(|&tilts| tilts <= limit));
        }
    }

    #[test]
    fn tilts_obey_their_laws(board in boards(), path in paths()) {
        let mut state = board.start();
        for direction in path {
            let ending = board.tilt(state, direction);
            prop_assert_eq!(ending, oracle::tilt(&board, state, direction));
            let Tilt::Rests(next) = ending else { continue };
            prop_assert_ne!(next.red, next.blue, "the marbles share a cell");
            prop_assert_eq!(board.tilt(next, direction), ending, "a repeated tilt moved them");
            // This is why a shortest path alternates its axes.
            let back = direction.opposite();
            prop_assert_eq!(board.tilt(next, back), board.tilt(state, back));
            state = next;
        }
    }

    #[test]
    fn a_board_reads_as_it_prints(board in boards()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}
