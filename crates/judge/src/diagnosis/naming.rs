//! Naming one mistake or two, and only when every answer bears them out.

use std::cell::RefCell;
use std::collections::BTreeMap;

use itertools::Itertools;
use marble_core::{Board, Problem};

use super::evidence::{Evidence, Judgement, Observation};
use super::tilts::states;
use super::{MIN_FAILURES, Part};
use crate::Mistake;
use crate::case::Answer;
use crate::model::{Model, additions, variants};
use crate::suite::{AIMED, varied};

/// In each round so many boards are searched for those that test a candidate, and so many are run.
const DRAWS: usize = 3000;
const PROBES: usize = 12;
const ROUNDS: u64 = 4;

/// One or two mistakes, and the models of them that are not yet refuted.
type Candidates = BTreeMap<Vec<Mistake>, Vec<Model>>;

/// The kinds of explanation, the simplest first.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    WrongLimit,
    OneMistake,
    TwoMistakes,
}

/// The simplest explanation of every answer.
pub(super) fn mistakes(evidence: &mut Evidence) -> Option<Vec<Mistake>> {
    let mut candidates = test(fitting(Kind::WrongLimit, evidence)?, evidence)?;
    if candidates.is_empty() {
        candidates = test(fitting(Kind::OneMistake, evidence)?, evidence)?;
    }
    if candidates.is_empty() {
        evidence.sample(&AIMED);
        evidence.is_complete.then_some(())?;
        candidates = test(fitting(Kind::TwoMistakes, evidence)?, evidence)?;
    }
    let is_borne_out = evidence.count(|seen| seen.is_wrong()) >= MIN_FAILURES
        || evidence.count(Observation::proves_high_limit) > 0
            && candidates.contains_key([Mistake::LimitTooHigh].as_slice());
    candidates.into_keys().exactly_one().ok().filter(|_| is_borne_out)
}

/// The candidates of one kind that the evidence does not refute.
///
/// Finding them can take seconds, and a runner in a browser makes the judge start again many times.
/// So the last result for each kind is kept, with all that it depends on.
fn fitting(kind: Kind, evidence: &Evidence) -> Option<Candidates> {
    type Kept = Option<(Problem, Vec<(Board, Option<String>)>, Candidates)>;
    thread_local!(static KEPT: RefCell<[Kept; 3]> = RefCell::default());

    let replies = evidence.all().iter().map(|seen| (seen.board().clone(), seen.output.clone()));
    let (problem, replies) = (evidence.problem, replies.collect_vec());
    KEPT.with_borrow_mut(|kept| {
        let kept = &mut kept[kind as usize];
        if kept.as_ref().is_none_or(|old| (old.0, &old.1) != (problem, &replies)) {
            let candidates = match kind {
                Kind::TwoMistakes => pairs(evidence)?,
                _ => singles(kind, evidence)?,
            };
            *kept = Some((problem, replies, candidates));
        }
        kept.as_ref().map(|(.., candidates)| candidates.clone())
    })
}

/// Tries to refute the candidates with fresh boards. There is no result if the program has no time
/// left for those.
fn test(mut candidates: Candidates, evidence: &mut Evidence) -> Option<Candidates> {
    for seed in 0..ROUNDS {
        let is_last_round = candidates.len() <= 1;
        let probes = probes(&candidates, evidence.problem, seed);
        evidence.ask(probes.iter().cloned());
        probes.iter().all(|board| evidence.on(board).is_some()).then_some(())?;
        Answers::of(evidence)?.drop_refuted(&mut candidates);
        if is_last_round || probes.is_empty() {
            break;
        }
    }
    // The suite comes last, so that a slow program has its time for the boards that tell the most.
    if !candidates.is_empty() {
        evidence.sample(&AIMED);
        Answers::of(evidence)?.drop_refuted(&mut candidates);
    }
    Some(candidates)
}

/// Boards that tell two candidates apart, or the only one from a program with a mistake less.
fn probes(candidates: &Candidates, problem: Problem, seed: u64) -> Vec<Board> {
    let mut models = candidates.values().filter_map(|models| models.last().copied());
    let Some(model) = models.next() else { return Vec::new() };
    let is_pair = candidates.keys().any(|mistakes| mistakes.len() > 1);
    let simpler = if is_pair { model.limit_alone() } else { Model::right(problem) };
    let rival = models.next().unwrap_or(simpler);
    let boards = varied(seed).take(DRAWS).map(|case| case.board().clone());
    boards.filter(|board| model.number(board) != rival.number(board)).take(PROBES).collect()
}

/// The wrong limits, or else the other single mistakes, that give all the answers so far.
fn singles(kind: Kind, evidence: &Evidence) -> Option<Candidates> {
    let mut candidates = (variants(evidence.problem).into_iter())
        .filter(|(mistake, _)| (mistake.part() == Part::Limit) == (kind == Kind::WrongLimit))
        .map(|(mistake, models)| (vec![mistake], models))
        .collect();
    Answers::of(evidence)?.drop_refuted(&mut candidates);
    Some(candidates)
}

/// The models of two mistakes that give all the answers so far.
fn pairs(evidence: &Evidence) -> Option<Candidates> {
    let singles = variants(evidence.problem);
    let is_long =
        |seen: &Observation| seen.judgement == Judgement::PastLimit || seen.claimed > Some(10);
    let (mut answers, mut pairs) = (Answers::of(evidence)?, Candidates::new());
    for (second, additions) in additions(evidence.problem) {
        let is_likely = |model: &&Model| match second {
            // Another mistake can hide nearly every trace of a wrong limit.
            Mistake::LimitTooHigh => evidence.count(is_long) > 0,
            Mistake::LimitTooLow => evidence.count(|seen| !model.allows(seen.claimed)) == 0,
            _ => shows(model, evidence),
        };
        for addition in additions.iter().filter(is_likely) {
            for (first, models) in &singles {
                let models = models.iter().filter_map(|model| model.with(addition));
                for model in models.filter(|model| answers.fit(model)) {
                    let mistakes = [*first, second].into_iter().sorted().collect();
                    pairs.entry(mistakes).or_default().push(model);
                }
            }
        }
    }
    Some(pairs)
}

/// Whether the program gives at least a quarter of the wrong answers that `model` gives.
fn shows(model: &Model, evidence: &Evidence) -> bool {
    let predictions = evidence.all().iter().filter_map(|seen| {
        let number = model.number(seen.board());
        let came_true = seen.answer.as_ref()?.number == number;
        (number != seen.case.number(evidence.problem)).then_some(came_true)
    });
    let predictions = predictions.collect_vec();
    4 * predictions.iter().filter(|&&came_true| came_true).count() >= predictions.len()
}

/// The program's answers, in the order in which they are held against a model.
struct Answers(Vec<(Board, Answer)>);

impl Answers {
    /// There are none if some reply is no answer at all, which no model explains.
    fn of(evidence: &Evidence) -> Option<Self> {
        // A wrong answer on a board with few states refutes the most models in the least time.
        let cost = |seen: &&Observation| (!seen.is_wrong(), states(seen.board(), 10).len());
        let sorted = evidence.all().iter().sorted_by_cached_key(cost);
        let answers = sorted.map(|seen| Some((seen.board().clone(), seen.answer.clone()?)));
        answers.collect::<Option<_>>().map(Self)
    }

    /// What refutes a model will likely refute the next one too, so it moves up to second place.
    fn fit(&mut self, model: &Model) -> bool {
        let refuter = self.0.iter().position(|(board, answer)| !model.explains(board, answer));
        if let Some(refuter @ 1..) = refuter {
            self.0[1..=refuter].rotate_right(1);
        }
        refuter.is_none()
    }

    /// Drops each candidate's models from the end until one fits, and the candidate if none does.
    fn drop_refuted(mut self, candidates: &mut Candidates) {
        candidates.retain(|_, models| {
            while models.pop_if(|model| !self.fit(model)).is_some() {}
            !models.is_empty()
        });
    }
}
