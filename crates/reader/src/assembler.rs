//! Gathers lines into boards, with one verdict for each, sound or damaged.
//!
//! A board begins at a header or a row. It ends at the last row that its header counts, or with
//! no header at a [`seam`]; and in any case at the next header, at text, or with the input.

use std::collections::VecDeque;
use std::mem;

use marble_core::{Board, Size};

use crate::draft::Draft;
use crate::item::{self, Header, Item, Label};
use crate::lookalike::Lookalike;
use crate::row::{self, Pieces, Row};
use crate::{Cause, Error, Place, seam};

const MAX_SIDE: usize = Size::MAX_SIDE as usize;

#[derive(Default)]
pub(crate) struct Assembler {
    /// Verdicts that are ready, in order.
    pub(crate) verdicts: VecDeque<Result<Board, Error>>,
    /// Whether no more will come.
    pub(crate) done: bool,
    /// Whether a second board is an error.
    pub(crate) only_one: bool,
    /// The first zero that stood for a hole.
    pub(crate) zero: Option<Place>,
    draft: Draft,
    previous: Previous,
    lookalike: Lookalike,
    /// Two numbers in the text just above, which the next row may show to be its header.
    label: Option<Label>,
    after_blank: bool,
    /// Whether the draft's first row touches the last board, so that its top wall may be inner.
    was_cut: bool,
    boards: usize,
    first_line: Option<Place>,
    count: Option<(usize, Row)>,
}

/// The last board, which stray rows below it may belong to.
#[derive(Clone, Copy, Default)]
enum Previous {
    #[default]
    Other,
    /// Sound, and ended by its header's count just above.
    Counted,
    Damaged(Pieces),
}

impl Assembler {
    /// Whether it is between boards, so that the fast path may take some.
    pub(crate) fn is_idle(&self) -> bool {
        self.draft.header.is_none() && self.draft.rows.is_empty() && !self.only_one
    }

    /// Takes account of boards that the fast path read.
    pub(crate) fn passed(&mut self, boards: usize) {
        if boards > 0 {
            self.tally(boards, false);
            self.previous = Previous::Counted;
            (self.label, self.lookalike) = Default::default();
        }
    }

    pub(crate) fn line(&mut self, line: &Place) {
        let items = item::items(line);
        let after_blank = mem::replace(&mut self.after_blank, items.is_empty());
        for (index, item) in items.into_iter().enumerate() {
            let is_first = self.boards == 0 && self.first_line.is_none();
            self.first_line.get_or_insert_with(|| line.clone());
            match item {
                Item::Header(header) => self.header(header),
                Item::Label(label) => self.label = Some(label),
                Item::Row(mut row) => {
                    let label = self.label.take().filter(|_| self.draft.start().is_none());
                    if let Some(header) = label.and_then(|label| label.header_of(&row)) {
                        self.header(header);
                    }
                    row.after_blank = after_blank && index == 0;
                    self.row(row);
                }
                Item::Number(count @ 1.., row) if is_first => self.count = Some((count, row)),
                Item::Number(_, text) | Item::Text(text) => {
                    self.label.take_if(|label| label.header.place.line() != line.line());
                    self.text(text);
                }
            }
        }
    }

    /// The input has ended.
    pub(crate) fn end(&mut self) {
        self.finish();
        let found = self.boards;
        let error = match (self.count.take(), &self.first_line) {
            (_, Some(line)) if found == 0 => Some(line.error(Cause::NoBoard)),
            (_, None) if found == 0 => Some(Cause::NoBoard.into()),
            (Some((said, row)), _) if said != found => {
                Some(row.place(row.is_marked().into()).error(Cause::WrongCount { said, found }))
            }
            _ => None,
        };
        if let Some(error) = error {
            self.give(Err(error));
        }
        self.done = true;
    }

    /// The input is not worth reading further. An unfinished board is lost to this error.
    pub(crate) fn abort(&mut self, error: Error) {
        if self.draft.header.is_none() && self.draft.is_closed() {
            self.finish();
        }
        self.give(Err(error));
    }

    fn header(&mut self, header: Header) {
        if self.draft.rows.is_empty() {
            self.draft.header.take_if(|above| header.restates(above));
        }
        self.finish();
        if header.rows.max(header.cols) > MAX_SIDE {
            return self.abort(header.place.error(Cause::TooLarge));
        }
        self.draft.header = Some(header);
    }

    fn row(&mut self, row: Row) {
        // One cell more may yet prove to be a comment mark.
        if row.width() > MAX_SIDE + usize::from(row.is_marked()) && row.unknown().is_none() {
            return self.abort(row.place(MAX_SIDE).error(Cause::TooLarge));
        }
        self.draft.rows.push(row);
        let Draft { header, rows } = &self.draft;
        if self.draft.is_due() {
            self.finish();
        } else if header.is_none()
            && let Some(seam) = seam::find(rows)
        {
            let next = self.draft.rows.split_off(seam);
            self.finish();
            self.was_cut = !next[0].after_blank;
            self.draft.rows = next;
        } else if rows.len() >= 2 * MAX_SIDE {
            // A seam may not show until the second board's last inner row.
            let error = rows[MAX_SIDE].place(0).error(Cause::TooLarge);
            self.give(Err(error));
        }
    }

    /// Text ends a board, unless it is one of its rows, damaged. It may also be a damaged board.
    fn text(&mut self, text: Row) {
        if self.draft.claims(&text) {
            return self.row(text);
        } else if !self.draft.rows.is_empty() {
            self.finish();
        }
        if let Previous::Counted = self.previous {
            self.previous = Previous::Other;
        }
        if let Some(rows) = self.lookalike.push(text) {
            self.draft.rows = rows;
            self.finish();
        }
    }

    /// Gives the verdict on the draft, if there is one.
    fn finish(&mut self) {
        let draft = mem::take(&mut self.draft);
        let Some(start) = draft.start() else { return };
        self.lookalike = Lookalike::default();
        let (has_header, pieces) = (draft.header.is_some(), row::pieces(&draft.rows));
        let is_apart = !mem::take(&mut self.was_cut) && draft.is_framed();
        let verdict = match (draft.board(&start), self.previous) {
            // The rest of a board that has had its error.
            (Err(_), Previous::Damaged(seen)) if !has_header && !is_apart && seen & pieces == 0 => {
                self.previous = Previous::Damaged(seen | pieces);
                return;
            }
            (Err(_), Previous::Counted) if !has_header && pieces == 0 => {
                Err(start.error(Cause::ExtraRows))
            }
            (Ok(_), _) if self.only_one && self.boards > 0 => Err(start.error(Cause::SecondBoard)),
            (verdict, _) => verdict,
        };
        self.previous = match verdict {
            Ok(_) if has_header => Previous::Counted,
            Ok(_) => Previous::Other,
            Err(_) => Previous::Damaged(pieces),
        };
        if verdict.is_ok() && self.zero.is_none() {
            self.zero = draft.rows.iter().find_map(Row::zero);
        }
        self.tally(1, draft.rows.iter().all(Row::is_marked));
        self.give(verdict);
    }

    fn tally(&mut self, boards: usize, are_marked: bool) {
        // `# 1` is a count above commented boards, and a heading above others.
        if self.boards == 0 && !are_marked {
            self.count.take_if(|(_, row)| row.is_marked());
        }
        self.boards += boards;
    }

    fn give(&mut self, verdict: Result<Board, Error>) {
        if !self.done {
            self.done = verdict.as_ref().is_err_and(|error| error.cause().ends_reading());
            self.verdicts.push_back(verdict);
        }
    }
}
