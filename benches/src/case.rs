//! One benchmark: something to time, whose answers are checked first.

use std::hint::black_box;
use std::rc::Rc;

use marble_core::{Board, Direction, Limit, Outcome, Query, Solver, Tilt};
use marble_harness::{Verifier, oracle};

use crate::sets::{Kind, Set};

/// One cell of a table of results.
pub struct Case {
    /// What runs: the row.
    pub name: &'static str,
    /// What it runs on: the column.
    pub input: String,
    /// The boards, or the tilts, in one run.
    pub items: usize,
    prepare: Box<dyn Fn() -> Job>,
}

type Job = Box<dyn FnMut()>;

/// Something that finds the fewest tilts.
#[derive(Clone, Copy)]
pub(crate) enum Contender {
    Solver(&'static dyn Solver),
    Function(&'static str, fn(&Board, Limit) -> Option<u32>),
}

impl Case {
    /// Makes the input, checks one run of it, and gives the closure to time.
    ///
    /// # Panics
    ///
    /// If an answer is wrong.
    pub fn prepare(&self) -> Job {
        (self.prepare)()
    }

    /// Solves the boards of `set`, and must get the oracle's answers.
    pub(crate) fn solving(who: Contender, input: &str, set: &Rc<Set>, limit: Limit) -> Self {
        Self::new(who.name(), input, set, move |set| {
            let mut answers = Vec::new();
            who.count(set.boards(), limit, &mut answers);
            assert_eq!(answers.len(), set.count, "{} skipped a board", who.name());
            for (index, right) in set.answers(limit).enumerate() {
                let board = &set.boards()[index];
                assert_eq!(answers[index], right.into(), "{} on {board:?}", who.name());
            }
            Box::new(move || who.count(black_box(set.boards()), limit, black_box(&mut answers)))
        })
    }

    /// Reads the boards of `set`, written with this `newline`, and must get them back.
    pub(crate) fn parsing(
        name: &'static str,
        parse: fn(&str, &mut Vec<Board>),
        (input, set, newline): &(&str, Rc<Set>, &'static str),
    ) -> Self {
        let newline = *newline;
        Self::new(name, input, set, move |set| {
            let text: String = set.boards().iter().map(Board::to_string).collect();
            let (text, mut boards) = (text.replace('\n', newline), Vec::new());
            parse(&text, &mut boards);
            assert!(boards == set.boards(), "{name} misread a board");
            Box::new(move || {
                boards.clear();
                parse(black_box(&text), black_box(&mut boards));
            })
        })
    }

    /// Tilts each board of `set` each way from its start, and must agree with the oracle.
    /// The `set_up` is not timed.
    pub(crate) fn tilting<T: 'static>(
        name: &'static str,
        set: &Rc<Set>,
        set_up: fn(&Board) -> T,
        tilt: impl Fn(&T, Direction) -> Tilt + Copy + 'static,
    ) -> Self {
        let case = Self::new(name, "random", set, move |set| {
            let four = move |ready: &T| Direction::ALL.map(|direction| tilt(ready, direction));
            let all: Vec<T> = set.boards().iter().map(set_up).collect();
            for (board, ready) in set.boards().iter().zip(&all) {
                let right = Direction::ALL.map(|way| oracle::tilt(board, board.start(), way));
                assert_eq!(four(ready), right, "{name} on {board:?}");
            }
            Box::new(move || all.iter().for_each(|ready| _ = black_box(four(ready))))
        });
        Self { items: case.items * Direction::ALL.len(), ..case }
    }

    /// First does as `marble verify` does: every problem, paths too, and a mistake shrunk.
    pub(crate) fn after_verifying(self, solver: &'static dyn Solver) -> Self {
        let prepare = Box::new(move || {
            let boards = Set::new(Kind::Mixed, 2000);
            let mistake = Verifier::new(&[solver]).check(boards.boards())[0].example.clone();
            if let Some(mistake) = mistake {
                panic!("{} is wrong: {}{:?}", self.name, mistake.fault, mistake.board);
            }
            (self.prepare)()
        });
        Self { prepare, ..self }
    }

    fn new(
        name: &'static str,
        input: &str,
        set: &Rc<Set>,
        prepare: impl Fn(Rc<Set>) -> Job + 'static,
    ) -> Self {
        let (input, items, set) = (input.to_owned(), set.count, Rc::clone(set));
        Self { name, input, items, prepare: Box::new(move || prepare(Rc::clone(&set))) }
    }
}

impl Contender {
    fn name(self) -> &'static str {
        match self {
            Self::Solver(solver) => solver.info().name,
            Self::Function(name, _) => name,
        }
    }

    fn count(self, boards: &[Board], limit: Limit, answers: &mut Vec<Outcome<u32>>) {
        answers.clear();
        match self {
            Self::Solver(solver) => {
                solver.count(boards, &Query::new(limit), answers).expect("it takes these boards");
            }
            Self::Function(_, search) => {
                answers.extend(boards.iter().map(|board| Outcome::from(search(board, limit))));
            }
        }
    }
}
