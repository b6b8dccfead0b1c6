//! One solver on one board, in a process of its own so that the peak memory is its alone.

use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use marble_benches::peers;
use marble_core::{Board, Limit, Outcome, Query};
use marble_harness::oracle;
use serde::{Deserialize, Serialize};

/// The solver that is not ours.
pub(crate) const PEER: &str = "pathfinding-bfs";

/// What to run, and within what.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Trial<'a> {
    pub(crate) solver: &'a str,
    pub(crate) limit: Option<u32>,
    pub(crate) gibibytes: usize,
    pub(crate) seconds: Option<u64>,
}

/// How it went.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) answer: Answer,
    pub(crate) seconds: f64,
    /// The most bytes that the process had resident, on Linux.
    pub(crate) peak: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Tilts(u32),
    NoSolution,
    OutOfMemory,
    OutOfTime,
}

impl Trial<'_> {
    /// Starts this program again, to [`serve`].
    pub(crate) fn run(&self, board: &Board) -> Result<Report> {
        let mut command = Command::new(env::current_exe()?);
        command.args(["--trial", &serde_json::to_string(self)?]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        child.stdin.take().context("no pipe")?.write_all(board.to_string().as_bytes())?;
        let output = child.wait_with_output()?;
        ensure!(output.status.success(), "{} failed: {}", self.solver, output.status);
        let report = serde_json::from_slice(&output.stdout)?;
        eprintln!("{} on {}: {report:?}", self.solver, board.size());
        Ok(report)
    }

    fn solve(&self, board: &Board) -> Result<Outcome> {
        let solver = marble_escape::strategy(self.solver).context("no such strategy")?;
        let query = Query::new(self.limit.map_or(Limit::None, Limit::Tilts));
        Ok(solver.solve(board, &query.with_memory(self.gibibytes << 30))?)
    }
}

/// Solves the board on standard input, and prints a report.
pub(crate) fn serve(trial: &str) -> Result<()> {
    let trial: Trial = serde_json::from_str(trial)?;
    let board: Board = io::read_to_string(io::stdin())?.parse()?;
    if let Some(allowed) = trial.seconds.map(Duration::from_secs) {
        thread::spawn(move || {
            thread::sleep(allowed);
            finish(Answer::OutOfTime, allowed)
        });
    }
    let start = Instant::now();
    if trial.solver == PEER {
        let answer = peers::bfs(&board, Limit::None).map_or(Answer::NoSolution, Answer::Tilts);
        finish(answer, start.elapsed());
    }
    let (outcome, time) = (trial.solve(&board)?, start.elapsed());
    let wins = outcome.solved().is_none_or(|path| oracle::wins(&board, path));
    ensure!(wins, "the path of {} does not win", trial.solver);
    match outcome {
        Outcome::Solved(path) => finish(Answer::Tilts(path.tilts()), time),
        Outcome::NoSolution => finish(Answer::NoSolution, time),
        Outcome::GaveUp(_) => finish(Answer::OutOfMemory, time),
    }
}

fn finish(answer: Answer, time: Duration) -> ! {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok());
    let report = Report { answer, seconds: time.as_secs_f64(), peak: kibibytes.map(|k| k << 10) };
    // Held to the end, so that the timer and the solver cannot both report.
    let mut stdout = io::stdout().lock();
    let written = serde_json::to_writer(&mut stdout, &report).is_ok() && stdout.flush().is_ok();
    process::exit(i32::from(!written))
}
