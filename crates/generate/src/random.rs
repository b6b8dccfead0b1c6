//! Boards drawn at random.

use std::iter::repeat_with;

use marble_core::{Board, Cell, Size, Tile};
use rand::{RngExt, SeedableRng, seq::index};
use rand_pcg::Pcg64;

use crate::Error;

/// Endless boards of one size. The hole and the marbles are placed first, and each other cell
/// inside the border is a wall with a chance of `walls` in a hundred.
pub fn random(size: Size, walls: u8, seed: u64) -> Result<impl Iterator<Item = Board>, Error> {
    if inner_cells(size) < 3 {
        return Err(Error::TooSmall(size));
    }
    let mut rng = Pcg64::seed_from_u64(seed);
    Ok(repeat_with(move || draw(&mut rng, size, walls)))
}

/// Endless boards of every shape up to 10×10, from empty to half wall.
pub fn assorted(seed: u64) -> impl Iterator<Item = Board> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let attempt = move || {
        let size = Size::new(rng.random_range(3..=10), rng.random_range(3..=10))?;
        let walls = rng.random_range(0..=50);
        (inner_cells(size) >= 3).then(|| draw(&mut rng, size, walls))
    };
    repeat_with(attempt).flatten()
}

fn inner_cells(size: Size) -> usize {
    usize::from(size.rows() - 2) * usize::from(size.cols() - 2)
}

fn draw(rng: &mut Pcg64, size: Size, walls: u8) -> Board {
    let width = usize::from(size.cols() - 2);
    let picks = index::sample(rng, inner_cells(size), 3);
    let [hole, red, blue] = [0, 1, 2]
        .map(|i| picks.index(i))
        .map(|pick| Cell::new((pick / width + 1) as u16, (pick % width + 1) as u16));
    let tile = |cell| match cell {
        _ if cell == hole => Tile::Hole,
        _ if cell == red => Tile::Red,
        _ if cell == blue => Tile::Blue,
        _ if !size.encloses(cell) || rng.random_range(0..100) < walls => Tile::Wall,
        _ => Tile::Floor,
    };
    Board::from_tiles(size, tile).expect("three different cells inside a closed border")
}
