//! Each kernel on batches long enough to fill its groups and chunks many times over.

use marble_core::search::Search;
use marble_core::{Board, Event, Limit, Move, Outcome, Path, Query, Size, Solver, Tilt};
use marble_harness::oracle;
use marble_simd::{Kernel, Simd};

fn boards() -> Vec<Board> {
    let full = marble_generate::random(Size::JUDGE, 20, 4).unwrap().take(2500);
    full.chain(marble_generate::assorted(4).take(1501)).collect()
}

/// Checks the paths and the counts of every kernel, and of `simd`.
fn check(boards: &[Board], query: Query, expected: &[Outcome]) {
    for kernel in Kernel::available().map(|kernel| kernel as &dyn Solver).chain([&Simd as _]) {
        // What is already in the lists must stay.
        let (mut outcomes, mut counts) = (vec![Outcome::NoSolution], vec![Outcome::NoSolution]);
        kernel.solve_batch(boards, &query, &mut outcomes).unwrap();
        kernel.count(boards, &query, &mut counts).unwrap();
        let name = kernel.info().name;
        assert!(outcomes[1..] == *expected, "the paths of {name} for {query:?}");
        assert!(outcomes.iter().map(Outcome::counted).eq(counts), "{name} for {query:?}");
    }
}

/// The oracle searches breadth first in `LRUD` order, so its path is the first of the shortest.
#[test]
fn kernels_find_the_oracles_path_under_every_limit() {
    let boards = boards();
    let paths: Vec<_> = boards.iter().map(|board| oracle::solve(board, Limit::None)).collect();
    for limit in (0..=12).map(Limit::Tilts).chain([Limit::None]) {
        let within = |path: &Option<Path>| path.clone().filter(|path| limit.allows(path.tilts()));
        let expected: Vec<Outcome> = paths.iter().map(|path| within(path).into()).collect();
        check(&boards, Query::new(limit), &expected);
    }
}

#[test]
fn kernels_keep_budgets_as_the_search_of_one_board_does() {
    let mut boards = boards()[2000..3000].to_vec();
    // It needs 104 tilts, so a budget can run out deep in its search.
    boards.push(include_str!("../../../../examples/hardest.txt").parse().unwrap());
    for query in [Query::default(), Query::new(Limit::None)] {
        let states = [0, 1, 2, 5, 6, 13, 14, 29, 30, 62, 100, 2046, u64::MAX];
        let memory = [512 << 10, 2 << 20].map(|bytes| query.with_memory(bytes));
        for query in states.map(|states| query.with_states(states)).into_iter().chain(memory) {
            let alone = boards.iter().map(|board| Simd.solve(board, &query).unwrap());
            check(&boards, query, &alone.collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_search_of_one_board_finds_paths_and_tells_the_truth() {
    for board in marble_generate::assorted(5).take(500) {
        let mut check = |event| match event {
            Event::Generate(from, direction, Move::To(to)) => {
                assert!(from != to && oracle::tilt(&board, from, direction) == Tilt::Rests(to));
            }
            Event::Expand(_, depth) => assert!(depth < 4),
            _ => {}
        };
        let query = Query::new(Limit::Tilts(4));
        let outcome = Simd.observe(&board, &query, &mut check).unwrap();
        assert_eq!(outcome.counted(), Outcome::from(oracle::solve(&board, query.limit)).counted());
        assert!(outcome.solved().is_none_or(|path| oracle::wins(&board, path)));
    }
}

const SMALL: &str = "4 6\n######\n#OR.B#\n####.#\n######\n";

#[test]
fn a_kernel_never_lets_another_search_answer_for_it() {
    let (board, query) = (SMALL.parse().unwrap(), Query::default().with_memory(100 << 10));
    for kernel in Kernel::available() {
        assert!(matches!(kernel.solve(&board, &query), Ok(Outcome::GaveUp(_))));
    }
    let mut counts = Vec::new();
    Simd.count(&[board], &query, &mut counts).unwrap();
    assert_eq!(counts, [Outcome::Solved(2)]);
}

#[test]
fn simd_gives_its_batches_to_a_kernel() {
    let solver = Simd.batch_solver(&Query::default()).unwrap().unwrap();
    assert!(Kernel::available().any(|kernel| kernel.info().name == solver.info().name));
}

#[test]
fn a_batch_stops_at_a_large_board() {
    let large = marble_generate::random("11x5".parse().unwrap(), 0, 1).unwrap().next().unwrap();
    let boards = [SMALL.parse().unwrap(), large, SMALL.parse().unwrap()];
    for kernel in Kernel::available() {
        for query in [Query::default(), Query::default().with_memory(1)] {
            let mut counts = Vec::new();
            assert!(kernel.count(&boards, &query, &mut counts).is_err());
            assert_eq!(counts, [kernel.solve(&boards[0], &query).unwrap().counted()]);
        }
    }
}

#[test]
fn the_kernels_are_those_that_the_processor_has() {
    let kernels = [
        ("simd-scalar", true),
        #[cfg(target_arch = "aarch64")]
        ("simd-neon", true),
        #[cfg(target_arch = "x86_64")]
        ("simd-avx2", is_x86_feature_detected!("avx2")),
        #[cfg(target_arch = "x86_64")]
        ("simd-avx512", is_x86_feature_detected!("avx512bw")),
    ];
    let expected = kernels.into_iter().filter_map(|(name, has)| has.then_some(name));
    assert!(Kernel::available().map(|kernel| kernel.info().name).eq(expected));
}
