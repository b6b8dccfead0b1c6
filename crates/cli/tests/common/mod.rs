//! Running the `marble` binary from a test.

#![allow(dead_code, reason = "each test file uses its own part of this")]

use assert_cmd::Command;

/// What a finished run left.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Ran {
    pub(crate) fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// `marble`, ready to run at the root of the workspace.
pub(crate) fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_marble"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command
}

pub(crate) fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let code = output.status.code().unwrap();
    Ran { code, stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Runs `marble` with the words of `args`, and `stdin` as its input.
pub(crate) fn marble(args: &str, stdin: impl Into<Vec<u8>>) -> Ran {
    run(command().args(args.split_whitespace()).write_stdin(stdin))
}
