//! Each kernel on batches long enough to fill its groups and chunks many times over.

use marble_core::{Board, Event, Limit, Move, Outcome, Query, Size, Solver, Tilt};
use marble_harness::oracle;
use marble_simd::{Kernel, Simd};

#[test]
fn kernels_agree_with_the_oracle_under_every_limit() {
    let full = marble_generate::random(Size::JUDGE, 20, 4).unwrap().take(2500);
    let boards: Vec<Board> = full.chain(marble_generate::assorted(4).take(701)).collect();
    let optimum = |board| oracle::solve(board, Limit::None).map(|path| path.tilts());
    let optima: Vec<Option<u32>> = boards.iter().map(optimum).collect();

    for limit in (0..=12).map(Limit::Tilts).chain([Limit::None]) {
        let within = |optimum: &Option<u32>| optimum.filter(|&tilts| limit.allows(tilts)).into();
        let expected: Vec<Outcome<u32>> = optima.iter().map(within).collect();
        for kernel in Kernel::available().map(|kernel| kernel as &dyn Solver).chain([&Simd as _]) {
            let mut counts = Vec::new();
            kernel.count(&boards, &Query::new(limit), &mut counts).unwrap();
            assert!(counts == expected, "{} at limit {limit}", kernel.info().name);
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

#[test]
fn a_batch_keeps_its_budgets_and_stops_at_a_large_board() {
    let small: Board = "4 6\n######\n#OR.B#\n####.#\n######\n".parse().unwrap();
    let large = marble_generate::random("11x5".parse().unwrap(), 0, 1).unwrap().next().unwrap();
    let (scalar, query) = (Kernel::available().next().unwrap(), Query::default());
    for query in [query, query.with_states(1), query.with_memory(1)] {
        let mut counts = Vec::new();
        assert!(scalar.count(&[small.clone(), large.clone()], &query, &mut counts).is_err());
        assert_eq!(counts, [scalar.solve(&small, &query).unwrap().counted()]);
        assert_eq!(counts[0].solved().is_some(), query == Query::default());
    }
}

#[test]
fn the_kernels_are_those_that_the_processor_has() {
    let kernels = [
        ("simd-scalar", true),
        #[cfg(target_arch = "x86_64")]
        ("simd-avx2", is_x86_feature_detected!("avx2")),
        #[cfg(target_arch = "x86_64")]
        ("simd-avx512", is_x86_feature_detected!("avx512bw")),
    ];
    let expected = kernels.into_iter().filter_map(|(name, has)| has.then_some(name));
    assert!(Kernel::available().map(|kernel| kernel.info().name).eq(expected));
}
