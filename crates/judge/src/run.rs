//! Building and running programs that nobody has vouched for.

mod java;
mod language;
mod patrol;
mod program;
mod workshop;

pub(crate) use language::extensions;
pub use program::Program;
pub(crate) use program::{Built, Executable};
pub(crate) use workshop::{Ending, Limits, Ran};

/// How much of a program's text is worth showing.
const LINES: usize = 12;
const CHARS: usize = 1000;

/// The start of `text`.
pub(crate) fn head(text: &str) -> String {
    text.split_inclusive('\n').take(LINES).flat_map(str::chars).take(CHARS).collect()
}

/// The end of `text`.
pub(crate) fn tail(text: &str) -> String {
    let lines = text.split_inclusive('\n').rev().take(LINES);
    let bytes = lines.flat_map(|line| line.chars().rev()).take(CHARS).map(char::len_utf8);
    text[text.len() - bytes.sum::<usize>()..].to_owned()
}
