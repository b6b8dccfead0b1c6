//! What holds across commands.

mod common;

use std::process::{Command, Stdio};

use common::{command, marble, run};

const GOOD: &str = "3 5\n#####\n#BOR#\n#####\n";
const BAD: &str = "3 5\n#####\n#O.R#\n#####\n";

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    for (args, code) in [
        ("verify --strategy dfs-visited --boards 40", 1),
        ("verify --strategy dfs-visited --boards 40 --json", 1),
        ("generate --count 4000000000", 0),
        ("strategies", 0),
        ("completions zsh", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut marble = Command::new(env!("CARGO_BIN_EXE_marble"));
        let output =
            marble.args(args.split(' ')).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(code), vec![]), "{args}");
    }
}

#[test]
fn json_goes_on_after_a_bad_board_and_text_does_not() {
    for args in ["verify -", "compare --strategy bfs-array"] {
        let input = [GOOD, BAD, GOOD].concat();
        let json = marble(&format!("{args} --json"), &*input);
        assert_eq!((json.code, &json.json()[0]["boards"]), (2, &2.into()), "{args}");
        assert!(json.stderr.contains("missing"));
        for ran in [marble(args, input), marble(&format!("{args} --json"), BAD)] {
            assert_eq!((ran.code, &*ran.stdout), (2, ""), "{args}");
        }
    }
}

#[test]
fn an_output_never_replaces_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    std::fs::write(&file, GOOD).unwrap();
    for [name, flag] in [["explore", "--export"], ["compare", "--plot"]] {
        let ran = run(command().current_dir(&folder).args([name, "board.txt", flag]).arg(&file));
        assert!(ran.code == 2 && ran.stderr.contains("overwrite"), "{ran:?}");
        assert_eq!(std::fs::read_to_string(&file).unwrap(), GOOD);
    }
}

#[test]
fn each_command_has_an_example_and_completions() {
    let (help, script) = (marble("--help", "").stdout, marble("completions bash", "").stdout);
    let listing = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let lines = listing.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names: Vec<&str> = lines.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"solve"));
    for name in names.into_iter().filter(|&name| name != "help") {
        let help = marble(&format!("{name} --help"), "").stdout;
        assert!(
            help.split_once("Example").unwrap().1.contains(&format!("marble {name}")),
            "{name}"
        );
        assert!(script.contains(name));
    }
}
