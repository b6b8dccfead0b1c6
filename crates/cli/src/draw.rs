//! A path drawn step by step.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use marble_core::{Board, Cell, Direction, State, Tile};

const PAGE_WIDTH: usize = 80;
const GAP: usize = 3;

/// The state after each tilt of `path`, up to the one in which a marble falls.
pub(crate) fn play(board: &Board, path: &[Direction]) -> Vec<State> {
    let mut states = Vec::new();
    let mut state = board.start();
    for &direction in path {
        state = board.roll(state, direction);
        states.push(state);
        if [state.red, state.blue].contains(&board.hole()) {
            break;
        }
    }
    states
}

/// The board at the start and after each tilt, side by side as far as the page allows, in colour.
pub(crate) fn steps(board: &Board, path: &[Direction]) -> String {
    let mut frames = vec![("start".to_owned(), board.start())];
    for (index, (direction, state)) in path.iter().zip(play(board, path)).enumerate() {
        frames.push((format!("{} {}", index + 1, direction.letter()), state));
    }
    let cols = usize::from(board.size().cols());
    let width = frames.iter().map(|(title, _)| title.len()).fold(cols, usize::max) + GAP;

    let mut text = String::new();
    for band in frames.chunks(((PAGE_WIDTH + GAP) / width).max(1)) {
        let titles: Vec<String> = band.iter().map(|(title, _)| format!("{title:width$}")).collect();
        let _ = writeln!(text, "\n{}", titles.concat().trim_end());
        for row in 0..board.size().rows() {
            let rows: Vec<String> =
                band.iter().map(|&(_, state)| line(board, state, row)).collect();
            let _ = writeln!(text, "{}", rows.join(&" ".repeat(width - cols)));
        }
    }
    text
}

fn line(board: &Board, state: State, row: u16) -> String {
    let mut line = String::new();
    for col in 0..board.size().cols() {
        let tile = board.tile_in(state, Cell::new(row, col));
        let style = match tile {
            Tile::Red => AnsiColor::Red.on_default().bold(),
            Tile::Blue => AnsiColor::Blue.on_default().bold(),
            Tile::Hole => Style::new().bold(),
            Tile::Wall | Tile::Floor => Style::new(),
        };
        let _ = write!(line, "{style}{}{style:#}", tile.symbol());
    }
    line
}
