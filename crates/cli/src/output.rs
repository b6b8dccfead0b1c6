//! Writing to standard output and to files.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, ensure};
use comfy_table::{CellAlignment, Table, presets};

pub(crate) const ERROR: Style = AnsiColor::Red.on_default().bold();

/// Prints `text`, with its colours only on a terminal. Unlike `print!`, it never panics. A closed
/// pipe is no error here, so that a command still exits with the verdict that it was printing.
pub(crate) fn print(text: impl Display) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Prints one line of JSON.
pub(crate) fn json(value: &serde_json::Value) -> io::Result<()> {
    print(format_args!("{value}\n"))
}

/// A table with no rules. Its first `words` columns align left, and the rest, numbers, right.
pub(crate) fn table(
    header: &[&str],
    words: usize,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header);
    table.add_rows(rows.into_iter().map(Vec::from_iter));
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if index >= words {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
}

/// `1 tilt`, `2 tilts`.
pub(crate) fn plural(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// Tells the user something that is not a result. A closed standard error is no reason to stop.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "note: {text}");
}

/// Checks that saving to `path` would destroy none of the `inputs`.
pub(crate) fn spare(inputs: &[PathBuf], path: &Path) -> anyhow::Result<()> {
    let Ok(target) = path.canonicalize() else { return Ok(()) };
    let is_input =
        inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target));
    ensure!(!is_input, "that would overwrite the input {}", path.display());
    Ok(())
}

/// Writes a file whole or not at all: the contents go to a neighbour, which then takes its name.
pub(crate) fn save(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let write = || {
        // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return std::fs::write(path, &contents);
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        folder.metadata()?;
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        draft.write_all(contents.as_ref())?;
        draft.persist(&path).map(drop).map_err(io::Error::from)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
