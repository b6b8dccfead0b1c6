//! `marble check`, which has testlib's exit codes and not those of the other commands.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use marble_core::Problem;
use marble_judge::{Case, Fault};

use crate::input;

/// Check one output, as a testlib checker does
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  marble check 1.in my.out 1.out
  oj test --command ./solution --judge-command 'marble check --problem 15644'

Exit codes: 0 right, 1 wrong, 2 malformed output, 3 the check itself failed or bad usage")]
pub(crate) struct Args {
    /// The file with the board
    input: PathBuf,

    /// The file with the program's output
    output: PathBuf,

    /// The file with the right answer, which is checked too
    answer: PathBuf,

    /// 13459 (can it be won?), 13460 (fewest tilts), 15644 (and a path) or 15653 (no limit)
    #[arg(long, short, value_name = "P", default_value_t)]
    problem: Problem,
}

const FAILED: i32 = 3;

/// An output is read this far. One that goes on is no answer.
const LONGEST: u64 = 16 << 20;

pub(crate) fn run(args: &Args) -> ! {
    let (code, message) = match check(args) {
        Ok(Ok(())) => (0, "ok the answer is right".to_owned()),
        Ok(Err(Fault::Wrong(fault))) => (1, format!("wrong answer {fault}")),
        Ok(Err(Fault::Malformed(fault))) => (2, format!("wrong output format {fault}")),
        Err(error) => (FAILED, format!("FAIL {error:#}")),
    };
    let _ = writeln!(io::stderr(), "{message}");
    std::process::exit(code)
}

/// Ends the process as clap would, except that for `check` its code 2 would blame the output.
pub(crate) fn exit_on_usage(error: &clap::Error) -> ! {
    if error.use_stderr() && std::env::args_os().nth(1).is_some_and(|word| word == "check") {
        let _ = error.print();
        std::process::exit(FAILED)
    }
    error.exit()
}

fn check(Args { input, output, answer, problem }: &Args) -> anyhow::Result<Result<(), Fault>> {
    let boards = input::read_all(std::slice::from_ref(input))?;
    let [board] = &boards[..] else {
        bail!("{} holds {} boards, not one", input.display(), boards.len())
    };
    let case = Case::new(board.clone()).with_context(|| input.display().to_string())?;
    check_file(&case, *problem, answer)?
        .with_context(|| format!("{} is not the answer to problem {problem}", answer.display()))?;
    check_file(&case, *problem, output)
}

fn check_file(case: &Case, problem: Problem, file: &Path) -> anyhow::Result<Result<(), Fault>> {
    let mut bytes = Vec::new();
    let length = (File::open(file).and_then(|file| file.take(LONGEST).read_to_end(&mut bytes)))
        .with_context(|| format!("cannot read {}", file.display()))?;
    Ok(match length as u64 {
        LONGEST => Err(Fault::Malformed("the output is far too long")),
        _ => case.check(problem, &String::from_utf8_lossy(&bytes)),
    })
}
