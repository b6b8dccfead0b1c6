//! Chooses the boards of `src/suite.txt`, and measures how many mutants they catch.
//!
//! ```text
//! cargo run --release -p marble-judge --example suite -- choose 100000
//! cargo run --release -p marble-judge --example suite -- measure 100000
//! ```
//!
//! The number is the length of the random run that decides whether a mutant is wrong at all. Both
//! commands need Linux and gcc.

mod aims;
mod mutants;
mod mutate;
mod pool;

use anyhow::{Result, bail};
use itertools::Itertools;
use marble_core::Problem;
use marble_judge::Case;
use marble_judge::model::{Model, variants};
use rayon::prelude::*;

use aims::catches;
use mutants::{Boards, Mutant, Solution};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/suite.txt");

/// A program that fails on every board is shown this one, which needs no shrinking.
const FIRST: &str = "3 5\n#####\n#ROB#\n#####\n";

/// It needs 104 tilts, which is more than some programs take for infinity.
const LAST: &str = "10 10\n##########\n#...#.####\n#.#....B.#\n#.###..R.#\n#..#.#.O##\n\
                       ##.#...###\n#..#.#..##\n#.#..##..#\n#...#....#\n##########\n";

fn main() -> Result<()> {
    match std::env::args().skip(1).collect_tuple() {
        Some((command, boards)) if command == "choose" => choose(boards.parse()?),
        Some((command, boards)) if command == "measure" => measure(boards.parse()?),
        _ => bail!("usage: suite choose|measure BOARDS"),
    }
}

fn choose(boards: usize) -> Result<()> {
    let (hard, random) = (pool::hard(1), pool::random(1, boards));
    let any_shape = random.iter().step_by(2).take(1500).cloned();
    let pool = hard.iter().cloned().chain(any_shape).collect_vec();
    let mut suite = vec![Case::new(FIRST.parse()?)?];
    suite.extend(aims::cover(&pool));
    println!("{} boards meet the aims", suite.len());

    for problem in [Problem::Decide, Problem::Count, Problem::Unlimited] {
        let mut models = variants(problem).into_iter().flat_map(|(_, models)| models).collect_vec();
        let mut new = suite.clone();
        loop {
            let escapes = |model: &Model| !new.iter().any(|case| catches(case, problem, model));
            models = models.into_par_iter().filter(escapes).collect();
            let Some(model) = models.pop() else { break };
            new = Vec::from_iter(
                pool.par_iter().find_first(|c| catches(c, problem, &model)).cloned(),
            );
            if new.is_empty() {
                println!("no board of the pool catches {model:?}");
            }
            suite.extend(new.clone());
        }
    }
    println!("{} catch the models too", suite.len());
    save(&suite)?;

    let long_run = [hard, random].concat();
    for solution in Solution::all()?.iter().filter(|solution| !solution.is_held_out()) {
        for (mutant, failure) in escapes(solution, &suite, &long_run)?.missed {
            if mutant.first_failure(&Boards::new(&suite, solution.problem)?)?.is_none() {
                suite.push(long_run[failure].clone());
            }
        }
        println!("{} catch the mutants of {} too", suite.len(), solution.name);
    }
    suite.push(Case::new(LAST.parse()?)?);
    save(&suite)
}

fn save(suite: &[Case]) -> Result<()> {
    Ok(std::fs::write(FILE, suite.iter().map(Case::board).unique().join("\n"))?)
}

/// Holds the aimed boards against a long run that had no part in choosing them.
fn measure(boards: usize) -> Result<()> {
    let aimed = std::fs::read_to_string(FILE)?;
    let suite: Vec<Case> =
        aimed.split("\n\n").map(|text| anyhow::Ok(Case::new(text.parse()?)?)).try_collect()?;
    let long_run = [pool::hard(2), pool::random(2, boards)].concat();
    println!("{} aimed boards against a run of {}", suite.len(), long_run.len());

    for solution in Solution::all()? {
        let Escapes { mutants, caught_at, missed } = escapes(&solution, &suite, &long_run)?;
        let (caught, early) = (caught_at.len(), caught_at.iter().filter(|&&at| at < 20).count());
        let lines = missed.iter().map(|(mutant, _)| mutant.line).collect_vec();
        println!(
            "{}: {mutants} mutants, {} wrong, {caught} caught, {early} by the first 20 boards; \
             missed on lines {lines:?}",
            solution.name,
            caught + missed.len(),
        );
    }
    Ok(())
}

struct Escapes {
    mutants: usize,
    /// For each mutant that the suite catches, the board that does.
    caught_at: Vec<usize>,
    /// The mutants that only the long run catches, and where it does.
    missed: Vec<(Mutant, usize)>,
}

fn escapes(solution: &Solution, suite: &[Case], long_run: &[Case]) -> Result<Escapes> {
    let suite = Boards::new(suite, solution.problem)?;
    let long_run = Boards::new(long_run, solution.problem)?;
    let mutants = solution.mutants(&long_run)?;
    let fate = |mutant: &Mutant| match mutant.first_failure(&suite)? {
        None => Ok((None, mutant.first_failure(&long_run)?)),
        caught_at => Ok((caught_at, None)),
    };
    let fates: Vec<_> = mutants.par_iter().map(fate).collect::<Result<_>>()?;
    Ok(Escapes {
        mutants: mutants.len(),
        caught_at: fates.iter().filter_map(|&(at, _)| at).collect(),
        missed: mutants.into_iter().zip(fates).filter_map(|(m, (_, at))| Some((m, at?))).collect(),
    })
}
