//! Reads boards from text.

use std::io::{self, BufRead, BufReader, Read};

use marble_core::{Board, BoardError};

/// Why the input gave no board.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The board that starts at this line is damaged.
    #[error("the board at line {0}: {1}")]
    Board(usize, BoardError),
    /// It holds none.
    #[error("no board found")]
    Empty,
}

/// The first board in `text`.
pub fn parse(text: impl AsRef<[u8]>) -> Result<Board, Error> {
    Reader::new(text.as_ref()).next().unwrap_or(Err(Error::Empty))
}

/// A stream of boards.
#[derive(Debug)]
pub struct Reader<R> {
    source: BufReader<R>,
    line: usize,
}

impl<R: Read> Reader<R> {
    /// Reads from `source`.
    pub fn new(source: R) -> Self {
        Self { source: BufReader::with_capacity(1 << 16, source), line: 0 }
    }

    /// Appends at most `most` boards, and says whether there may be more. Once it has a board it
    /// does not wait for further input. On an error, the boards before it have been appended.
    pub fn read_batch(&mut self, boards: &mut Vec<Board>, most: usize) -> Result<bool, Error> {
        for _ in 0..most {
            let Some(board) = self.next() else { return Ok(false) };
            boards.push(board?);
            if self.source.buffer().is_empty() {
                break;
            }
        }
        Ok(true)
    }

    fn board(&mut self) -> Result<Option<Board>, Error> {
        let (mut text, first) = (String::new(), self.line + 1);
        if self.source.read_line(&mut text)? == 0 {
            return Ok(None);
        }
        let rows = text.split(' ').next().and_then(|rows| rows.parse::<u16>().ok()).unwrap_or(0);
        for _ in 0..rows {
            self.source.read_line(&mut text)?;
        }
        self.line += 1 + usize::from(rows);
        text.parse().map(Some).map_err(|cause| Error::Board(first, cause))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.board().transpose()
    }
}
