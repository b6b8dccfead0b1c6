//! `marble verify`, end to end.

mod common;

use common::marble;

#[test]
fn all_sound_strategies_and_kernels_agree() {
    let ran = marble("verify --boards 40 --json", "");
    let report = &ran.json()[0];
    assert_eq!((ran.code, &report["boards"], &report["disagreements"]), (0, &40.into(), &0.into()));
    let checked = report["strategies"].as_array().unwrap();
    assert_eq!(checked.len(), marble_escape::solvers().count() - 1);
    assert!(checked.iter().all(|tally| tally["agreed"] == 40));
}

#[test]
fn a_disagreement_can_be_pasted_back_in() {
    let ran = marble("verify --strategy dfs-visited --boards 40", "");
    assert_eq!(ran.code, 1);
    let again = marble("verify --strategy dfs-visited --json -", ran.stdout);
    assert_eq!((again.code, &again.json()[0]["boards"]), (1, &1.into()));
}

#[test]
fn exhaustive_takes_every_board_or_says_why_not() {
    assert!(marble("verify --exhaustive 4x4", "").stdout.ends_with("48 boards, 0 disagreements\n"));
    for (size, cause) in [("3x4", "no room"), ("10x10", "too many")] {
        let ran = marble(&format!("verify --exhaustive {size}"), "");
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn giving_up_is_reported_and_a_named_refusal_is_an_error() {
    let ran = marble("verify --strategy bfs-array --boards 4 --memory 100 --json", "");
    assert_eq!((ran.code, &ran.json()[0]["strategies"][0]["gave_up"]), (0, &4.into()));
    assert_eq!(marble("verify --strategy dfs-copy --boards 4 --limit none", "").code, 2);
    assert_eq!(marble("verify --boards 4 --limit none", "").code, 0);
}
