//! Running a program on a file of boards, and checking what it prints.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use marble_core::Board;
use tempfile::{NamedTempFile, tempfile};

/// Boards in a file, and the answers that the first program to run on it gave.
pub(crate) struct Input {
    file: NamedTempFile,
    answers: Option<String>,
}

/// A command line.
#[derive(Clone)]
pub(crate) struct Program {
    words: Vec<OsString>,
    kernel: Option<&'static str>,
}

impl Program {
    pub(crate) fn new(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        Self { words: Vec::new(), kernel: None }.with(words)
    }

    pub(crate) fn with(&self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        let mut program = self.clone();
        program.words.extend(words.into_iter().map(|word| word.as_ref().into()));
        program
    }

    pub(crate) fn on_kernel(self, kernel: &'static str) -> Self {
        Self { kernel: Some(kernel), ..self }
    }

    fn command(&self, stdin: impl Into<Stdio>, stdout: &File) -> io::Result<Command> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(stdin).stdout(stdout.try_clone()?);
        command.envs(self.kernel.map(|kernel| ("MARBLE_SIMD", kernel)));
        Ok(command)
    }
}

impl Input {
    pub(crate) fn new(boards: &[Board], newline: &str) -> Result<Self> {
        let text: String = boards.iter().map(Board::to_string).collect();
        let file = NamedTempFile::new()?;
        fs::write(&file, text.replace('\n', newline))?;
        Ok(Self { file, answers: None })
    }

    /// For each program, the median seconds from start to exit. They take turns, so that a slow
    /// spell of the machine falls on all. Every run must give the answers of the first.
    pub(crate) fn time(&mut self, programs: &[Program], runs: usize) -> Result<Vec<f64>> {
        let mut times = vec![Vec::new(); programs.len()];
        for _ in 0..runs {
            for (program, times) in programs.iter().zip(&mut times) {
                let (seconds, printed) = self.run(program)?;
                let answers = self.answers.get_or_insert_with(|| printed.clone());
                check(program, &printed, answers.split_whitespace())?;
                times.push(seconds);
            }
        }
        Ok(times.into_iter().map(median).collect())
    }

    /// The median seconds that `wc -l` takes, where there is one.
    pub(crate) fn floor(&self, runs: usize) -> Option<f64> {
        let count_lines = |_| Some(self.run(&Program::new(["wc", "-l"])).ok()?.0);
        (0..runs).map(count_lines).collect::<Option<_>>().map(median)
    }

    /// The most KiB that `program` holds while the boards are piped in `times` over, on Linux.
    ///
    /// It is read while the program waits for more, because the figure that a parent gets at the
    /// exit includes the parent's own memory.
    pub(crate) fn peak_memory(&self, program: &Program, times: usize) -> Result<Option<f64>> {
        let mut output = tempfile()?;
        let mut child = program.command(Stdio::piped(), &output)?.spawn()?;
        let pipe = child.stdin.as_mut().context("no pipe")?;
        for _ in 0..times {
            io::copy(&mut File::open(&self.file)?, pipe)?;
        }
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        ensure!(child.wait()?.success(), "{:?} failed", program.words);

        let answers = std::iter::repeat_n(self.answers.as_deref().unwrap_or(""), times);
        check(program, &reread(&mut output)?, answers.flat_map(str::split_whitespace))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(peak.and_then(|peak| peak.split_whitespace().next()?.parse().ok()))
    }

    fn run(&self, program: &Program) -> Result<(f64, String)> {
        let mut output = tempfile()?;
        let mut command = program.command(File::open(&self.file)?, &output)?;
        let start = Instant::now();
        let status = command.status().with_context(|| format!("cannot run {:?}", program.words))?;
        let seconds = start.elapsed().as_secs_f64();
        ensure!(status.success(), "{:?} failed: {status}", program.words);
        Ok((seconds, reread(&mut output)?))
    }
}

fn check<'a>(
    program: &Program,
    printed: &str,
    answers: impl Iterator<Item = &'a str>,
) -> Result<()> {
    let (mut ours, mut theirs) = (printed.split_whitespace(), answers);
    for board in 1_u64.. {
        let [ours, theirs] = match [ours.next(), theirs.next()] {
            [None, None] => break,
            answers => answers.map(|answer| answer.unwrap_or("nothing")),
        };
        ensure!(
            ours == theirs,
            "on board {board}, {:?} answers {ours:?} and the peer {theirs:?}",
            program.words
        );
    }
    Ok(())
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

fn reread(file: &mut File) -> io::Result<String> {
    let mut text = String::new();
    file.rewind()?;
    file.read_to_string(&mut text)?;
    Ok(text)
}
