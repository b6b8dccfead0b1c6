//! Boards from the files named, or else from standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, bail};
use marble_core::Board;
use marble_reader::Reader;

/// One stream of the boards of all the files.
pub(crate) struct Input {
    files: std::vec::IntoIter<PathBuf>,
    current: Option<(PathBuf, Reader<Box<dyn Read + Send>>)>,
}

impl Input {
    pub(crate) fn new(files: &[PathBuf]) -> Self {
        if files.is_empty() && io::stdin().is_terminal() {
            eprintln!("Type or paste a board, or name a file: marble solve board.txt");
        }
        let files = if files.is_empty() { vec!["-".into()] } else { files.to_vec() };
        Self { files: files.into_iter(), current: None }
    }

    /// Appends at most `most` boards, and says whether there may be more. An error stands in the
    /// place of one board, after those appended, and reading can go on.
    pub(crate) fn read_batch(
        &mut self,
        boards: &mut Vec<Board>,
        most: usize,
    ) -> anyhow::Result<bool> {
        if self.current.is_none() {
            let Some(path) = self.files.next() else { return Ok(false) };
            let source: Box<dyn Read + Send> = match path.to_str() {
                Some("-") => Box::new(io::stdin()),
                _ => Box::new(File::open(&path).with_context(|| path.display().to_string())?),
            };
            self.current = Some((path, Reader::new(source)));
        }
        let Some((path, reader)) = &mut self.current else { bail!("no input") };
        if !reader.read_batch(boards, most).with_context(|| path.display().to_string())? {
            self.current = None;
        }
        Ok(true)
    }
}

/// All the boards, or the first error.
pub(crate) fn read_all(files: &[PathBuf]) -> anyhow::Result<Vec<Board>> {
    let (mut input, mut boards) = (Input::new(files), Vec::new());
    while input.read_batch(&mut boards, usize::MAX)? {}
    Ok(boards)
}

/// The keys that describe an error from [`Input::read_batch`] in JSON.
pub(crate) fn describe(error: &anyhow::Error) -> serde_json::Map<String, serde_json::Value> {
    [("error".to_owned(), format!("{error:#}").into())].into_iter().collect()
}
