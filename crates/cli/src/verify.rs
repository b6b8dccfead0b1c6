//! `marble verify`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use marble_core::{Board, Goal, Limit, Query, Size, Solver};
use marble_harness::{Disagreement, Tally, Verifier};
use serde_json::json;

use crate::options::{self, Budgets};
use crate::output::{self, plural};
use crate::{Exit, input, progress};

/// Check the strategies against an independent oracle, and shrink any disagreement
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  marble verify
  marble verify --strategy dfs-visited     # wrong on purpose: see it caught
  marble verify --exhaustive 5x5")]
pub(crate) struct Args {
    /// Files of boards, with - for standard input [default: generated boards]
    #[arg(conflicts_with_all = ["boards", "seed", "exhaustive"])]
    files: Vec<PathBuf>,

    /// The strategies to check [default: all but dfs-visited, and every kernel]
    #[arg(long, short, value_name = "A,B", value_delimiter = ',', value_parser = options::strategy())]
    strategy: Vec<&'static str>,

    /// How many boards to generate
    #[arg(long, value_name = "N", default_value = "2000", value_parser = options::positive)]
    boards: NonZeroUsize,

    /// The seed for those boards
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// Check every board of this size instead, such as 5x5
    #[arg(long, value_name = "SIZE", conflicts_with_all = ["boards", "seed"])]
    exhaustive: Option<Size>,

    /// Ask for a shortest path within this limit alone [default: what all four problems ask]
    #[arg(long, short, value_name = "N|none", allow_negative_numbers = true)]
    limit: Option<Limit>,

    #[command(flatten)]
    budgets: Budgets,

    /// Print one object
    #[arg(long)]
    json: bool,
}

/// Boards checked between two updates of the progress bar.
const STRIDE: usize = 2000;

/// More boards than a 6×6 has.
const MANY: u64 = 30_000_000;

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let solvers: Vec<&dyn Solver> = match args.strategy.as_slice() {
        [] => marble_escape::solvers().filter(|solver| !solver.info().wrong_on_purpose).collect(),
        names => names.iter().map(|name| options::solver(name)).collect(),
    };
    let queries = match args.limit {
        Some(limit) => vec![Query::new(limit)],
        None => Verifier::QUERIES.into(),
    };
    // The threads share the budget of memory.
    let share = |query: Query| query.with_memory(query.memory / rayon::current_num_threads());
    let queries = queries.into_iter().map(|query| share(args.budgets.apply(query)));
    let mut verifier = Verifier::new(&solvers).asking(queries);

    let (given, exit) = match args.files.as_slice() {
        [] => (Vec::new(), Exit::Done),
        files => input::read_good(files, args.json)?,
    };
    let (total, mut boards) = boards(args, given)?;
    let bar = progress::bar(total, "boards");
    while let stride @ [_, ..] = &boards.by_ref().take(STRIDE).collect::<Vec<_>>()[..] {
        verifier.check(stride);
        bar.inc(stride.len() as u64);
    }
    let checked = bar.position();
    drop(bar);

    let tallies = verifier.check(&[]);
    // A strategy that was asked for by name, and was not checked, must not look like a pass.
    let mut named = tallies.iter().filter(|_| !args.strategy.is_empty());
    let refusing = named.find(|tally| tally.refused > 0);
    let wrong: u64 = tallies.iter().map(|tally| tally.wrong).sum();
    if args.json {
        let strategies: Vec<_> = tallies.iter().map(as_json).collect();
        output::json(
            &json!({ "boards": checked, "disagreements": wrong, "strategies": strategies }),
        )?;
    } else {
        output::print(as_text(tallies))?;
        let (boards, wrong) = (plural(checked, "board"), plural(wrong, "disagreement"));
        output::print(format_args!("\n{boards}, {wrong}\n"))?;
    }
    if let Some(Tally { strategy, refused, .. }) = refusing {
        bail!("{strategy} refused {}: see `marble strategies`", plural(*refused, "board"));
    }
    Ok(exit.max(if wrong == 0 { Exit::Done } else { Exit::Disagreement }))
}

/// The boards to check, and how many they are.
fn boards(
    args: &Args,
    given: Vec<Board>,
) -> anyhow::Result<(u64, Box<dyn Iterator<Item = Board>>)> {
    if let Some(size) = args.exhaustive {
        let all = marble_generate::count(size).zip(marble_generate::every(size));
        let (count, boards) = all.with_context(|| format!("{size} has too many boards to list"))?;
        ensure!(count > 0, marble_generate::Error::TooSmall(size));
        if count > MANY {
            output::note(format_args!("{size} has {count} boards: expect hours, or far longer"));
        }
        Ok((count, Box::new(boards)))
    } else if given.is_empty() {
        let boards = marble_harness::test_boards(args.seed);
        Ok((args.boards.get() as u64, Box::new(boards.take(args.boards.get()))))
    } else {
        Ok((given.len() as u64, Box::new(given.into_iter())))
    }
}

fn as_text(tallies: &[Tally]) -> String {
    let rows = tallies.iter().map(|tally| {
        let counts = [tally.agreed, tally.wrong, tally.gave_up, tally.refused];
        [tally.strategy.to_owned()].into_iter().chain(counts.map(|count| count.to_string()))
    });
    let mut text = output::table(&["strategy", "agreed", "wrong", "gave up", "refused"], 1, rows);
    for Tally { strategy, example, .. } in tallies {
        if let Some(Disagreement { board, query, fault, .. }) = example {
            let problem = if query.goal == Goal::Any { " --problem 13459" } else { "" };
            let flags = format!("--strategy {strategy}{problem} --limit {}", query.limit);
            text += &format!("\n{strategy} is wrong on this board: {fault}.\n\n{board}\n");
            text += &format!("To see it, paste the board into: marble solve {flags} --show\n");
        }
    }
    text
}

fn as_json(tally: &Tally) -> serde_json::Value {
    let example = tally.example.as_ref().map(|Disagreement { board, query, fault, .. }| {
        let limit = match query.limit {
            Limit::Tilts(tilts) => Some(tilts),
            Limit::None => None,
        };
        json!({ "board": board.to_string(), "limit": limit, "fault": fault.to_string() })
    });
    json!({
        "strategy": tally.strategy,
        "agreed": tally.agreed,
        "wrong": tally.wrong,
        "gave_up": tally.gave_up,
        "refused": tally.refused,
        "counterexample": example,
    })
}
