//! The punctuation that comments and string literals put round a board.
//!
//! No language is parsed. Punctuation simply divides a line into fragments, and each is judged by
//! itself:
//!
//! ```text
//! String board = "3 5\n#####\n" +      →   String board │ 3 5 │ #####
//!  * {'#', 'R', 'B', 'O', '#'},        →   #RBO#
//! ```

use std::ops::Range;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// These also make labels, such as `1)` and `[2]`, and pairs, such as `(3, 4)`.
const BRACKETS: [char; 10] = ['(', ')', '[', ']', '{', '}', '<', '=', ':', '|'];
const MARKS: [char; 6] = ['/', '*', '>', '+', ';', '\\'];

pub(crate) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

/// What follows Python's `# `, if `text` starts with one.
pub(crate) fn after_hash(text: &str) -> Option<&str> {
    Some(text.strip_prefix('#')?.strip_prefix(is_blank)?.trim_start_matches(is_blank))
}

/// The characters in `span` of `line` that are not spacing, each with its offset.
pub(crate) fn symbols(
    line: &str,
    span: Range<usize>,
) -> impl DoubleEndedIterator<Item = (usize, char)> {
    let all = line[span.clone()].char_indices().map(move |(at, symbol)| (span.start + at, symbol));
    all.filter(|&(at, symbol)| !is_spacing(line, at, symbol))
}

/// The stretches between dividers, trimmed. Empty ones are left out, and so is a bare `#`.
pub(crate) fn fragments(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    let dividers = line.char_indices().filter_map(move |(at, symbol)| {
        if at < end || matches!(symbol, '#' | '.') {
            return None;
        }
        let single = || divides(line, at, symbol).then_some(symbol.len_utf8());
        end = at + long_divider(&line[..at], &line[at..]).or_else(single)?;
        Some(at..end)
    });
    let mut start = 0;
    dividers.chain(std::iter::once(line.len()..line.len())).filter_map(move |divider| {
        let mut inside = symbols(line, std::mem::replace(&mut start, divider.end)..divider.start);
        let first = inside.next()?;
        let last = inside.next_back().unwrap_or(first);
        Some(first.0..last.0 + last.1.len_utf8()).filter(|span| &line[span.clone()] != "#")
    })
}

/// Whether the fragment at `span` has a line to itself, in the text or in a string literal.
/// Numbers in the middle of a sentence are neither a header nor a count.
pub(crate) fn stands_alone(line: &str, span: Range<usize>, fragments: usize) -> bool {
    let (before, after) = (&line[..span.start], line[span.end..].trim_start_matches(is_blank));
    starts_with_line_end(after)
        || (before.ends_with(QUOTES) && after.is_empty())
        || (fragments == 1 && !line.contains(BRACKETS))
}

/// Whether the fragment at `span` fills a literal that starts a list or a line.
pub(crate) fn opens_list(line: &str, span: Range<usize>) -> bool {
    let before = line[..span.start].strip_suffix(['"', '\'']).map(str::trim_end);
    before.is_some_and(|before| before.is_empty() || before.ends_with(['[', '{', '(']))
        && line[span.end..].starts_with(['"', '\''])
}

/// Whether a line of nothing but punctuation is a rule, and not an empty comment or literal.
pub(crate) fn is_rule(line: &str) -> bool {
    !line.contains(QUOTES) && symbols(line, 0..line.len()).count() > 3
}

fn starts_with_line_end(text: &str) -> bool {
    text.starts_with("\\n") || text.starts_with("\\r")
}

/// The length of the divider of several characters that `text` starts with: `\n`, `//!`, either
/// end of Rust's `r#"…"#`, or the end of a literal with a call such as `.split(`.
fn long_divider(before: &str, text: &str) -> Option<usize> {
    let is_inside = |symbol: char| "#.0ORBorb\"'".contains(symbol);
    if starts_with_line_end(text) {
        Some(2)
    } else if text.starts_with("//!") || text.starts_with("/*!") {
        Some(3)
    } else if text.starts_with("r#\"") {
        (!before.trim_end().ends_with(is_inside)).then_some(3)
    } else if let Some(after) = text.strip_prefix("\"#") {
        let closes = before.ends_with('#') && !after.trim_start().starts_with(is_inside);
        call(after).or(closes.then_some(0)).map(|call| 2 + call)
    } else {
        call(text.strip_prefix(['"', '\'', '`', ')'])?).map(|call| 1 + call)
    }
}

/// The length of the `.name(` that `text` starts with.
fn call(text: &str) -> Option<usize> {
    let is_name = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_';
    let arguments = text.strip_prefix('.')?.trim_start_matches(is_name).strip_prefix('(')?;
    Some(text.len() - arguments.len())
}

/// Punctuation in the very midst of cells divides nothing: it is a slip, to be reported.
fn divides(line: &str, at: usize, symbol: char) -> bool {
    const CELLS: [char; 5] = ['#', '.', 'O', 'R', 'B'];
    (QUOTES.contains(&symbol) || BRACKETS.contains(&symbol) || MARKS.contains(&symbol))
        && !is_spacing(line, at, symbol)
        && !(line[..at].ends_with(CELLS) && line[at + symbol.len_utf8()..].starts_with(CELLS))
}

/// Blanks, and the quotes and commas of an array of characters.
fn is_spacing(line: &str, at: usize, symbol: char) -> bool {
    let byte = |step| at.checked_add_signed(step).and_then(|at| line.as_bytes().get(at));
    let may_be_cell =
        |step| byte(step).is_some_and(|b| b.is_ascii_alphanumeric() || b"#.".contains(b));
    match symbol {
        '"' | '\'' => [-1, 1].into_iter().any(|way| may_be_cell(way) && byte(2 * way) == byte(0)),
        ',' => !may_be_cell(1),
        _ => is_blank(symbol),
    }
}
