//! What the suite is made of.

use itertools::Itertools;
use marble_core::{Problem, Size};
use marble_judge::model::{Model, variants};
use marble_judge::{Case, suite};

fn is_right(model: &Model, problem: Problem, case: &Case) -> bool {
    case.answer(problem).lines().next() == Some(&model.number(case.board()).to_string())
}

#[test]
fn it_spans_the_lengths_and_the_sizes() {
    let suite = suite(1);
    let tilts = suite.iter().map(|case| case.shortest().map(|path| path.tilts())).collect_vec();
    assert!((1..=16).map(Some).chain([None]).all(|wanted| tilts.contains(&wanted)));
    assert!(tilts.iter().max() >= Some(&Some(60)));
    for size in ["3x5", "5x3", "3x10", "10x3", "4x4", "10x10"] {
        let size: Size = size.parse().unwrap();
        assert!(suite.iter().any(|case| case.board().size() == size), "no {size} board");
    }
    assert!(suite.iter().all(|case| case.board().size().fits(Size::JUDGE)));
}

#[test]
fn the_seed_decides_only_the_last_boards() {
    assert_eq!(suite(7), suite(7));
    assert_eq!(suite(7)[..100], suite(8)[..100]);
    assert_ne!(suite(7).last(), suite(8).last());
}

#[test]
fn it_catches_every_model_but_the_right_one() {
    let suite = suite(1);
    for problem in Problem::ALL {
        let passes = |model: &Model| suite.iter().all(|case| is_right(model, problem, case));
        assert!(passes(&Model::right(problem)));
        for (mistake, models) in variants(problem) {
            assert!(!models.iter().any(passes), "{mistake} passes {problem}");
        }
    }
}
