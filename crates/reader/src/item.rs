//! What a line holds: rows, a header, a number or mere text.

use crate::Place;
use crate::row::{self, Row, Symbol, WALL};
use crate::wrapping::{self, is_blank};

pub(crate) enum Item {
    /// It looks like a row, sound or damaged.
    Row(Row),
    Header(Header),
    /// A lone number: a count on the first line, and text elsewhere.
    Number(usize, Row),
    /// A title between boards, and damage inside one.
    Text(Row),
}

/// `ROWS COLS`
pub(crate) struct Header {
    pub(crate) place: Place,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Whether it follows Python's `# `.
    pub(crate) marked: bool,
}

/// The items in `line`. A blank line has none.
pub(crate) fn items(line: &Place) -> Vec<Item> {
    let text = line.text();
    // Most lines are bare rows, with no wrapping to look for.
    if text.starts_with('#') {
        let row = Row::new(line, 0..text.len());
        if row.width() == text.len() && row.is_sound() {
            return vec![Item::Row(row)];
        }
    }
    let fragments: Vec<_> = wrapping::fragments(text).map(|span| Row::new(line, span)).collect();
    if fragments.is_empty() && wrapping::is_rule(text) {
        return vec![Item::Text(Row::new(line, 0..text.len()))];
    }
    let count = fragments.len();
    let prose = (!fragments.iter().all(Row::is_sound)).then(|| without_headings(text));
    let is_row = |row: &Row| {
        prose.as_ref().is_none_or(|prose| {
            let cells = row::cells(prose, row.span());
            (row.is_sound() && !cells.is_empty()) || looks_like_row(&cells)
        })
    };
    let classify = |row: Row| match row {
        _ if is_row(&row) => Item::Row(row),
        _ if wrapping::stands_alone(text, row.span(), count) => numeric(row),
        _ => Item::Text(row),
    };
    let mut items: Vec<_> = fragments.into_iter().map(classify).collect();
    // Code at either end of the line, such as `board = [`, is wrapping too.
    if let Some(last) = items.iter().rposition(matters) {
        items.truncate(last + 1);
        items.drain(..items.iter().take_while(|item| !matters(item)).count());
    }
    items
}

/// The rule for rows: mostly walls, as the top of a board is, or two walls with cells and nothing
/// else between them, as every row has.
fn looks_like_row(cells: &[Symbol]) -> bool {
    let is_walled = |run: &[Symbol]| {
        let first = run.iter().position(|&cell| cell == WALL);
        first.is_some_and(|first| run.iter().skip(first + 2).any(|&cell| cell == WALL))
    };
    (cells.len() >= 3 && 2 * row::walls(cells) > cells.len())
        || cells.split(Option::is_none).any(is_walled)
}

/// Among other text, a word such as Markdown's `###` is no wall. Offsets are kept.
fn without_headings(line: &str) -> String {
    let words = line.split_inclusive(is_blank).map(|word| {
        let marks = word.trim_end_matches(is_blank);
        let is_heading = marks.len() > 1 && marks.bytes().all(|byte| byte == b'#');
        if is_heading { word.replace('#', " ") } else { word.to_owned() }
    });
    words.collect()
}

/// Text with a wall in it may be a damaged row, so it is never dropped as wrapping.
fn matters(item: &Item) -> bool {
    !matches!(item, Item::Text(text) if !text.has_wall())
}

/// A header or a number, if `row` is one.
fn numeric(row: Row) -> Item {
    let text = wrapping::after_hash(row.text()).unwrap_or(row.text());
    let Some((first, rest)) = leading_number(text) else { return Item::Text(row) };
    let rest = rest.trim_start_matches(is_blank);
    let second = rest.strip_prefix([',', 'x', 'X', '×']).unwrap_or(rest);
    match leading_number(second.trim_start_matches(is_blank)) {
        Some((cols, "")) => {
            let marked = row.is_marked();
            Item::Header(Header { place: row.place(marked.into()), rows: first, cols, marked })
        }
        _ if rest.is_empty() => Item::Number(first, row),
        _ => Item::Text(row),
    }
}

/// The number that `text` starts with, and what follows it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}
