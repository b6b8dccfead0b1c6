use std::fmt::{Debug, Display};
use std::str::FromStr;

use marble_core::{Board, BoardError, Budget, GaveUp, Goal, Limit, Path, Problem, Query, Size};

#[track_caller]
fn check<T: FromStr<Err: Debug> + Display>(good: &[&str], bad: &[&str]) {
    for text in good {
        assert_eq!(text.parse::<T>().unwrap().to_string(), *text);
    }
    for text in bad {
        assert!(text.parse::<T>().is_err(), "{text}");
    }
}

#[test]
fn values_read_as_they_print() {
    check::<Size>(&["3x1024", "10x7"], &["10", "2x5", "5x1025", "x", "5x5x5"]);
    check::<Limit>(&["0", "10", "none"], &["-1", "", "4294967296"]);
    check::<Problem>(&["13459", "13460", "15644", "15653"], &["13461"]);
    check::<Path>(&["", "LRUDDL"], &["LX", "L R"]);
    check::<Board>(&["4 5\n#####\n#R#B#\n#.O.#\n#####\n"], &[""]);
    assert_eq!("lrud".parse::<Path>(), "LRUD".parse());
}

#[test]
fn the_judges_format_is_strict_and_names_the_line() {
    for (text, line) in [
        ("#####\n#RBO#\n#####\n", 1),
        ("3 5\n#####\n#RBO.#\n#####\n", 3),
        ("3 5\n#####\n#rBO#\n#####\n", 3),
        ("3 5\n#####\n#RBO#\n", 4),
        ("3 5\n#####\n#RBO#\n#####\n1\n", 5),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert!(matches!(error, BoardError::Format(found, _) if found == line), "{error}");
    }
}

#[test]
fn a_failed_test_can_be_pasted_back() {
    assert_eq!(format!("{:?}", crate::board("##### #RBO# #####")), "\n3 5\n#####\n#RBO#\n#####\n");
}

#[test]
fn each_problem_has_its_question_and_its_answer() {
    let path: Path = "LD".parse().unwrap();
    for (problem, limit, goal, won, lost) in [
        (Problem::Decide, Limit::Tilts(10), Goal::Any, "1\n", "0\n"),
        (Problem::Count, Limit::Tilts(10), Goal::Shortest, "2\n", "-1\n"),
        (Problem::Path, Limit::Tilts(10), Goal::Shortest, "2\nLD\n", "-1\n"),
        (Problem::Unlimited, Limit::None, Goal::Shortest, "2\n", "-1\n"),
    ] {
        assert_eq!((problem.query().limit, problem.query().goal), (limit, goal));
        assert_eq!([problem.answer(Some(&path)), problem.answer(None)], [won, lost]);
    }
    assert_eq!(Query::default(), Problem::Count.query());
    assert_eq!(Query::default().memory, 2 * 1024 * 1024 * 1024);
}

#[test]
fn giving_up_says_what_was_proved() {
    let say = |budget, proved| GaveUp { budget, proved }.to_string();
    assert_eq!(say(Budget::States, 0), "the budget of states ran out");
    assert!(say(Budget::Memory, 1).ends_with("memory ran out; there is no solution within 1 tilt"));
    assert!(say(Budget::Memory, 41).ends_with("no solution within 41 tilts"));
}
