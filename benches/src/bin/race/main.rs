//! Times the whole `marble solve` process against any peer, and prints the tables.

mod process;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Parser;
use marble_benches::Kind;
use marble_benches::markdown::{ratio, table, time};
use process::{Input, Program};

/// Time `marble solve` against a peer, from start to exit, and check that their answers are equal
#[derive(Parser)]
#[command(after_help = "Example:\n  cargo run --release --bin race -- --no-limit 9999 -- ./peer")]
struct Args {
    /// Boards in each file
    #[arg(long, value_name = "N", default_value = "1000000")]
    boards: NonZeroUsize,

    /// Runs of each program on each file. Quicker things are run more often
    #[arg(long, value_name = "N", default_value = "5")]
    runs: NonZeroUsize,

    /// An argument that lifts the peer's limit of ten tilts [default: leave that row out]
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    no_limit: Option<OsString>,

    /// The binary to time [default: a release build of this workspace]
    #[arg(long, value_name = "PATH")]
    marble: Option<PathBuf>,

    /// A command that reads boards until its input ends, and answers 13460 for each
    #[arg(required = true, last = true)]
    peer: Vec<OsString>,
}

struct Race {
    peer: Program,
    solve: Program,
    kernels: Vec<&'static str>,
    runs: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let race = Race {
        peer: Program::new(args.peer),
        solve: Program::new([args.marble.map_or_else(build, Ok)?]).with(["solve"]),
        kernels: marble_escape::kernels()
            .map(|k| k.info().name.trim_start_matches("simd-"))
            .collect(),
        runs: args.runs.get(),
    };
    let count = args.boards.get();
    let boards = Kind::Random(10).boards(count);

    // One board comes first, so that a peer that does not work is found out at once.
    let mut one = Input::new(&boards[..1], "\n")?;
    let times = one.time(&[race.peer.clone(), race.solve.clone()], 60 * race.runs)?;
    let (peer_alone, alone) = (times[0], times[1]);

    let mut random = Input::new(&boards, "\n")?;
    let mut hard = Input::new(&Kind::Needing(8).boards(count), "\n")?;
    let mut rows = vec![
        race.row("random", &mut random, None)?,
        race.row("hard", &mut hard, None)?,
        race.row("mixed sizes", &mut Input::new(&Kind::Mixed.boards(count), "\n")?, None)?,
        race.row("random, CRLF", &mut Input::new(&boards, "\r\n")?, None)?,
    ];
    if let Some(lift) = args.no_limit {
        rows.push(race.row("random, no limit", &mut Input::new(&boards, "\n")?, Some(lift))?);
    }
    let title = format!("{count} boards, one thread");
    let header = [&[&title, "peer"], &race.kernels[..], &["`wc -l`", "above the floor"]].concat();
    println!("{}", table(&header, rows));

    let against = format!("{} against {}", time(alone), time(peer_alone));
    let rest = [
        ("two threads against one, random", race.threads(&mut random)?),
        ("two threads against one, hard", race.threads(&mut hard)?),
        (
            "one board, against the peer",
            format!("{against} ({} its time)", ratio(alone, peer_alone)),
        ),
        ("peak memory, the random boards piped in", race.memory(&random, 1)?),
        ("peak memory, ten times as many", race.memory(&random, 10)?),
    ];
    let rest = rest.map(|(what, result)| vec![what.to_owned(), result]);
    print!("{}", table(&["`marble solve`, with the kernel that it chooses", "result"], rest));
    Ok(())
}

impl Race {
    /// The peer, each kernel and the floor on one file. `lift` is the peer's `--limit none`.
    fn row(&self, name: &str, input: &mut Input, lift: Option<OsString>) -> Result<Vec<String>> {
        eprintln!("racing on {name}");
        let limit = if lift.is_some() { "none" } else { "10" };
        let solve = self.solve.with(["--jobs", "1", "--limit", limit]);
        let mut programs = vec![self.peer.with(lift)];
        programs.extend(self.kernels.iter().map(|kernel| solve.clone().on_kernel(kernel)));
        let times = input.time(&programs, self.runs)?;
        let peer = times[0];
        let (mut row, mut best) = (vec![name.to_owned(), time(peer)], f64::INFINITY);
        for &ours in &times[1..] {
            row.push(format!("{} (**{}**)", time(ours), ratio(peer, ours)));
            best = best.min(ours);
        }
        let floor = input.floor(self.runs).map(|floor| [time(floor), ratio(best, floor)]);
        row.extend(floor.unwrap_or_default());
        Ok(row)
    }

    fn threads(&self, input: &mut Input) -> Result<String> {
        let programs = ["1", "2"].map(|jobs| self.solve.with(["--jobs", jobs]));
        let times = input.time(&programs, 5 * self.runs)?;
        let (one, two) = (times[0], times[1]);
        Ok(format!("{} against {} ({} as fast)", time(two), time(one), ratio(one, two)))
    }

    fn memory(&self, input: &Input, times: usize) -> Result<String> {
        let peak = input.peak_memory(&self.solve, times)?;
        Ok(peak.map_or("not measured".to_owned(), |kib| format!("{:.1} MiB", kib / 1024.0)))
    }
}

/// Builds `marble` in the folder of release builds, which is this program's or its neighbour.
fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--bin", "marble"]);
    ensure!(cargo.status()?.success(), "cannot build marble");
    Ok(std::env::current_exe()?.with_file_name("../release/marble"))
}
