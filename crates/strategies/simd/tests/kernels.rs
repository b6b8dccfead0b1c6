//! Each kernel on batches long enough to fill its groups and chunks many times over.

use marble_core::{Board, Limit, Outcome, Query, Size, Solver};
use marble_harness::oracle;
use marble_simd::{Kernel, Simd};

#[test]
fn kernels_agree_with_the_oracle_under_every_limit() {
    let full = marble_generate::random(Size::JUDGE, 20, 4).unwrap().take(1500);
    let boards: Vec<Board> = full.chain(marble_generate::assorted(4).take(701)).collect();
    let optimum = |board| oracle::solve(board, Limit::None).map(|path| path.tilts());
    let optima: Vec<Option<u32>> = boards.iter().map(optimum).collect();

    for limit in (0..=12).map(Limit::Tilts).chain([Limit::None]) {
        let within = |optimum: &Option<u32>| optimum.filter(|&tilts| limit.allows(tilts)).into();
        let expected: Vec<Outcome<u32>> = optima.iter().map(within).collect();
        for kernel in Kernel::available() {
            let mut counts = Vec::new();
            kernel.count(&boards, &Query::new(limit), &mut counts).unwrap();
            assert!(counts == expected, "{} at limit {limit}", kernel.info().name);
        }
    }
    let single = |board| Simd.solve(board, &Query::new(Limit::None)).unwrap().counted();
    assert!(boards.iter().map(single).eq(optima.into_iter().map(Outcome::from)));
}
