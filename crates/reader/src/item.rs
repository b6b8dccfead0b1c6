//! What a line holds: rows, a header, a number or mere text.

use crate::Place;
use crate::row::{self, Row, Symbol, WALL};
use crate::wrapping::{self, is_blank};

pub(crate) enum Item {
    /// It looks like a row, sound or damaged.
    Row(Row),
    Header(Header),
    /// It follows the text that it was found in.
    Label(Label),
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

impl Header {
    /// Whether it gives the size `above` in another form, as `3 5` does below `// 3x5`.
    pub(crate) fn restates(&self, above: &Self) -> bool {
        (self.rows, self.cols) == (above.rows, above.cols)
            && self.place.text().trim() != above.place.text().trim()
    }
}

/// Two numbers that share their line, as in `Input: 3 5` and `["3 5",`.
pub(crate) struct Label {
    pub(crate) header: Header,
    opens_list: bool,
}

impl Label {
    /// The header, if it is that of the board which `top` begins. The width tells a size from a
    /// position, since no inner cell's column is as great.
    pub(crate) fn header_of(self, top: &Row) -> Option<Header> {
        let fits = self.header.rows >= 3 && self.header.cols == top.width();
        (self.opens_list || fits).then_some(self.header)
    }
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
    let mut items = Vec::new();
    for row in fragments {
        if is_row(&row) {
            items.push(Item::Row(row));
        } else if wrapping::stands_alone(text, row.span(), count) {
            items.push(numeric(row));
        } else {
            let opens_list = wrapping::opens_list(text, row.span());
            // In a sentence, `(3, 4)` is a position.
            let header = header(&row).filter(|_| opens_list || !row.text().contains(','));
            let label = header.map(|header| Item::Label(Label { header, opens_list }));
            items.push(Item::Text(row));
            items.extend(label);
        }
    }
    // Code at either end of the line, such as `board = [`, is wrapping too.
    if let Some(last) = items.iter().rposition(matters) {
        items.truncate(last + 1);
        let code = items.iter().take_while(|item| !matters(item)).count();
        items.extract_if(..code, |item| matches!(item, Item::Text(_))).for_each(drop);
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
    match item {
        Item::Text(text) => text.has_wall(),
        Item::Label(_) => false,
        _ => true,
    }
}

/// A header or a number, if `row` is one.
fn numeric(row: Row) -> Item {
    match leading_number(unmarked(&row)) {
        Some((number, "")) => Item::Number(number, row),
        _ => header(&row).map_or(Item::Text(row), Item::Header),
    }
}

/// The two numbers that `row` consists of.
fn header(row: &Row) -> Option<Header> {
    let (rows, rest) = leading_number(unmarked(row))?;
    let rest = rest.trim_start_matches(is_blank);
    let second = rest.strip_prefix([',', 'x', 'X', '×']).unwrap_or(rest);
    let (cols, rest) = leading_number(second.trim_start_matches(is_blank))?;
    let marked = row.is_marked();
    rest.is_empty().then(|| Header { place: row.place(marked.into()), rows, cols, marked })
}

fn unmarked(row: &Row) -> &str {
    wrapping::after_hash(row.text()).unwrap_or(row.text())
}

/// The number that `text` starts with, and what follows it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}
