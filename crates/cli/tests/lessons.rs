//! The lessons cannot drift: their commands are run, and their output is checked.

mod common;

use std::path::Path;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const LESSONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/lessons");

#[test]
fn the_console_blocks_print_what_they_show() {
    for (folder, pages) in [(LESSONS, "[1-9]-*.md"), (ROOT, "README.ko.md")] {
        // No other test in this file depends on the working directory.
        std::env::set_current_dir(folder).unwrap();
        let marble = Path::new(env!("CARGO_BIN_EXE_marble"));
        trycmd::TestCases::new().register_bin("marble", marble).case(pages).run();
    }
}

/// These show no output. The page is exported, since serving it would never end.
#[test]
fn the_other_commands_succeed() {
    let folder = tempfile::tempdir().unwrap();
    let files = std::fs::read_dir(LESSONS).unwrap().map(|file| file.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let text: String = pages.map(|page| std::fs::read_to_string(page).unwrap()).collect();
    let lines: Vec<&str> = text.lines().filter(|line| line.starts_with("marble ")).collect();
    assert!(!lines.is_empty());
    for line in lines {
        line.split(" | ").fold(String::new(), |input, words| {
            let mut command = common::command();
            command.current_dir(LESSONS).args(words.split(' ').skip(1)).write_stdin(input);
            if words.starts_with("marble explore") {
                command.arg("--export").arg(folder.path().join("lesson.html"));
            }
            let ran = common::run(&mut command);
            assert_eq!(ran.code, 0, "{line}: {}", ran.stderr);
            ran.stdout
        });
    }
}
