//! Times large boards, measures their peak memory, and prints a Markdown table.
//!
//! Boards have 20% walls and come from one seed, in order, none left out. The oracle replays every
//! path. At 256×256 the answers are also compared with those of a breadth-first search, which
//! cannot follow to the larger sizes.

mod trial;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use marble_benches::markdown::{ratio, table, time};
use marble_core::{Board, Direction, Size, Tile};
use trial::{Answer, PEER, Report, Trial};

/// Benchmarks `auto` on large boards. Example: large 512 walled
#[derive(Parser)]
struct Args {
    /// The rows to measure [default: all]
    rows: Vec<Row>,
    /// The seed of the boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, hide = true)]
    trial: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Row {
    /// 256x256, against the BFS of `pathfinding`
    #[value(name = "256")]
    Peer,
    /// 512x512, within 4 GiB
    #[value(name = "512")]
    Large,
    /// 1024x1024, within 8 GiB and a minute each
    #[value(name = "1024")]
    Largest,
    /// 500x500 and 1000x1000, at a limit of 10
    Limit,
    /// 256x256 with the hole walled in
    Walled,
    /// The same, searched to the end by bfs-bitset within 1 GiB
    Bitset,
}

const AUTO: Trial = Trial { solver: "auto", limit: None, gibibytes: 4, seconds: None };

/// The boards in a row. Fewer would not do, since their times span five orders of magnitude.
const BOARDS: usize = 20;

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(trial) = args.trial {
        return trial::serve(&trial);
    }
    ensure!(!cfg!(debug_assertions), "the times of a debug build mean nothing: add --release");
    let mut results = Results { seed: args.seed, ..Results::default() };
    for row in if args.rows.is_empty() { Row::value_variants() } else { &args.rows } {
        results.row(*row)?;
    }
    let header =
        ["Boards", "Solver", "Answered", "No solution", "Median", "Slowest answer", "Peak"];
    print!("{}{}", table(&header, results.lines), results.remarks);
    Ok(())
}

#[derive(Default)]
struct Results {
    seed: u64,
    lines: Vec<Vec<String>>,
    remarks: String,
}

impl Results {
    fn row(&mut self, row: Row) -> Result<()> {
        match row {
            Row::Peer => {
                let boards = self.boards(256, BOARDS)?;
                let ours = self.line("", AUTO, &boards)?;
                let theirs = self.line("", Trial { solver: PEER, ..AUTO }, &boards)?;
                let agree = ours.iter().zip(&theirs).all(|(a, b)| a.answer == b.answer);
                ensure!(agree, "auto and {PEER} disagree");
                let faster = ratio(geometric_mean(&theirs), geometric_mean(&ours));
                self.remarks += &format!(
                    "\nAt 256×256 `auto` is {faster} faster than `{PEER}`, by geometric mean.\n"
                );
            }
            Row::Large => _ = self.line(", 4 GiB", AUTO, &self.boards(512, BOARDS)?)?,
            Row::Largest => {
                let trial = Trial { gibibytes: 8, seconds: Some(60), ..AUTO };
                self.line(", 8 GiB and a minute", trial, &self.boards(1024, BOARDS)?)?;
            }
            Row::Limit => {
                for side in [500, 1000] {
                    self.line(
                        ", limit 10",
                        Trial { limit: Some(10), ..AUTO },
                        &self.boards(side, BOARDS)?,
                    )?;
                }
            }
            Row::Walled => self.walled(AUTO)?,
            Row::Bitset => self.walled(Trial { solver: "bfs-bitset", gibibytes: 1, ..AUTO })?,
        }
        Ok(())
    }

    fn walled(&mut self, trial: Trial) -> Result<()> {
        let open = self.boards(256, 1)?.remove(0);
        let beside = Direction::ALL.map(|direction| open.hole().step(direction));
        let tile = |cell| if beside.contains(&cell) { Tile::Wall } else { open.tile(cell) };
        let board = Board::from_tiles(open.size(), tile)?;
        let answer = self.line(", hole walled in", trial, &[board])?[0].answer;
        ensure!(answer == Answer::NoSolution, "{} answers {answer:?}", trial.solver);
        Ok(())
    }

    /// Runs `trial` on each board, and adds a line to the table. Boards that got no answer count
    /// toward the median and the peak.
    fn line(&mut self, terms: &str, trial: Trial, boards: &[Board]) -> Result<Vec<Report>> {
        let reports: Vec<_> = boards.iter().map(|board| trial.run(board)).collect::<Result<_>>()?;
        let answered =
            |report: &&Report| matches!(report.answer, Answer::Tilts(_) | Answer::NoSolution);
        let slowest = reports.iter().filter(answered).map(|report| report.seconds).reduce(f64::max);
        let mut seconds: Vec<f64> = reports.iter().map(|report| report.seconds).collect();
        seconds.sort_by(f64::total_cmp);
        let peak = reports.iter().filter_map(|report| report.peak).max();
        let side = boards[0].size().rows();
        self.lines.push(vec![
            format!("{side}×{side}{terms}"),
            format!("`{}`", trial.solver),
            format!("{} of {}", reports.iter().filter(answered).count(), boards.len()),
            reports.iter().filter(|report| report.answer == Answer::NoSolution).count().to_string(),
            time(seconds[(seconds.len() - 1) / 2].midpoint(seconds[seconds.len() / 2])),
            slowest.map_or("-".into(), time),
            peak.map_or("-".into(), |bytes| format!("{} MiB", bytes.div_ceil(1 << 20))),
        ]);
        Ok(reports)
    }

    fn boards(&self, side: usize, count: usize) -> Result<Vec<Board>> {
        let size = Size::new(side, side).context("no such size")?;
        Ok(marble_generate::random(size, 20, self.seed)?.take(count).collect())
    }
}

fn geometric_mean(reports: &[Report]) -> f64 {
    (reports.iter().map(|report| report.seconds.ln()).sum::<f64>() / reports.len() as f64).exp()
}
