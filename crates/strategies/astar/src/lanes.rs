//! The stop tables: a board cut into lanes.
//!
//! A lane is a run of floor along a row or a column, with a wall or the hole at each end. Where a
//! marble stops depends on its lane and not on its place in it, so a tilt is one look-up.
//!
//! ```text
//! ########    rows: ########    columns: ########
//! #..#...#          #aa#bbb#             #ef#ghi#
//! #...O..#          #cccOdd#             #efjOhi#
//! ########          ########             ########
//! ```

use std::hint::select_unpredictable;
use std::ops::Range;

use marble_core::search::Run;
use marble_core::{Board, Budget, Cell, Direction, Observer, Size, State};

/// Rows, then columns. An axis is an index into this, and so is an end of a lane.
pub(crate) const TILTS: [[Direction; 2]; 2] =
    [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]];

/// The lane of the hole and the walls, which is none. Real lanes are numbered from 1.
pub(crate) const NOWHERE: u32 = 0;

/// A marble's cell, and the lane along which it will roll next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) cell: Cell,
    pub(crate) lane: u32,
}

/// A state, ready to be tilted along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub(crate) red: Spot,
    pub(crate) blue: Spot,
}

impl Pair {
    pub(crate) fn state(self) -> State {
        State { red: self.red.cell, blue: self.blue.cell }
    }

    /// All that the future depends on: the two lanes, and the order of marbles that share one.
    pub(crate) fn key(self) -> (u32, u32) {
        let Self { red, blue } = self;
        let swapped = blue.lane == red.lane && blue.cell < red.cell;
        (red.lane, if swapped { NOWHERE } else { blue.lane })
    }
}

/// The lanes of a board.
pub(crate) struct Lanes {
    size: Size,
    /// For each axis, the lane through each cell.
    through: [Vec<u32>; 2],
    /// The lanes from this one on run along columns.
    first_column: u32,
    /// For each lane, its first and its last cell.
    ends: Vec<[Cell; 2]>,
    /// For each lane, where a marble alone in it stops, toward either end.
    stops: Vec<[Spot; 2]>,
    /// The same for a marble behind the other.
    shorts: Vec<[Spot; 2]>,
}

impl Lanes {
    pub(crate) fn new(board: &Board, run: &mut Run<impl Observer>) -> Result<Self, Budget> {
        let (size, hole) = (board.size(), board.hole());
        let mut open: Vec<bool> = run.zeroed(size.area())?;
        size.cells().for_each(|cell| open[size.index(cell)] = !board.is_wall(cell));
        open[size.index(hole)] = false;
        // Each lane begins where an open cell follows a closed one.
        let begins = |gap| open.iter().zip(&open[gap..]).filter(|&(&a, &b)| !a & b).count();
        let (in_rows, in_columns) = (begins(1), begins(size.cols().into()));
        let count = 1 + in_rows + in_columns;

        run.claim(count * (size_of::<[Cell; 2]>() + 2 * size_of::<[Spot; 2]>()))?;
        let mut through: [Vec<u32>; 2] = [run.zeroed(size.area())?, run.zeroed(size.area())?];
        let (mut ends, mut last) = (vec![[hole; 2]; count], NOWHERE);
        for (through, gap) in through.iter_mut().zip([1, size.cols().into()]) {
            // Walls come at random, so this does not branch on them: they write to lane `NOWHERE`.
            in_bands(size).for_each(|cell| {
                let index = size.index(cell);
                let before = through[index - gap];
                let begins = open[index] & (before == NOWHERE);
                last += u32::from(begins);
                let lane = select_unpredictable(begins, last, before) * u32::from(open[index]);
                through[index] = lane;
                ends[lane as usize][usize::from(!begins)] = cell;
                ends[lane as usize][1] = cell;
            });
        }
        ends[NOWHERE as usize] = [hole; 2];
        run.release(open.len());

        let first_column = 1 + in_rows as u32;
        let (mut stops, mut shorts) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for (lane, ends) in (0..).zip(&ends) {
            let axis = usize::from(lane >= first_column);
            let spot = |cell| Spot { cell, lane: through[1 - axis][size.index(cell)] };
            let [low, high] = [0, 1].map(|end| {
                let [ahead, back] = [end, 1 - end].map(|end| TILTS[axis][end]);
                if ends[end].step(ahead) == hole {
                    return [spot(hole); 2];
                }
                let behind =
                    select_unpredictable(ends[0] == ends[1], ends[end], ends[end].step(back));
                [spot(ends[end]), spot(behind)]
            });
            stops.push([low[0], high[0]]);
            shorts.push([low[1], high[1]]);
        }
        Ok(Self { size, through, first_column, ends, stops, shorts })
    }

    /// The length of a table with an entry for each lane.
    pub(crate) fn count(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn all(&self) -> Range<u32> {
        NOWHERE + 1..self.count() as u32
    }

    pub(crate) fn axis(&self, lane: u32) -> usize {
        usize::from(lane >= self.first_column)
    }

    fn spot(&self, cell: Cell, axis: usize) -> Spot {
        Spot { cell, lane: self.through[axis][self.size.index(cell)] }
    }

    /// `state`, ready for either axis.
    pub(crate) fn pairs(&self, State { red, blue }: State) -> [Pair; 2] {
        [0, 1].map(|axis| Pair { red: self.spot(red, axis), blue: self.spot(blue, axis) })
    }

    /// Both marbles in `lane`, in either order, if it has room. Red is behind in a tilt toward the
    /// end that is the pair's index.
    pub(crate) fn shared(&self, lane: u32) -> Option<[Pair; 2]> {
        let [first, last] = self.ends[lane as usize].map(|cell| Spot { cell, lane });
        (first != last)
            .then_some([Pair { red: last, blue: first }, Pair { red: first, blue: last }])
    }

    /// Where a marble alone in `lane` stops. If it falls, that is [`NOWHERE`].
    #[inline]
    pub(crate) fn stop(&self, lane: u32, end: usize) -> Spot {
        self.stops[lane as usize][end]
    }

    /// Where a tilt toward `end` leaves the marbles, ready for the other axis.
    #[inline]
    pub(crate) fn roll(&self, pair: Pair, end: usize) -> Pair {
        let (mut red, mut blue) = (self.stop(pair.red.lane, end), self.stop(pair.blue.lane, end));
        if red == blue {
            let red_leads = (pair.red.cell < pair.blue.cell) == (end == 0);
            *(if red_leads { &mut blue } else { &mut red }) = self.short(pair.red.lane, end);
        }
        Pair { red, blue }
    }

    /// Where a marble in `lane` stops behind the other. If there is no room for two, or they fall,
    /// that is its usual stop.
    #[inline]
    pub(crate) fn short(&self, lane: u32, end: usize) -> Spot {
        self.shorts[lane as usize][end]
    }
}

/// Every inner cell, down each column of a band of rows in turn. So lanes that are close in number
/// are close on the board both ways, which fills the tiles of the closed set.
fn in_bands(size: Size) -> impl Iterator<Item = Cell> {
    const BAND: u16 = 16;
    (1..size.rows() - 1).step_by(BAND.into()).flat_map(move |top| {
        let rows = top..(size.rows() - 1).min(top + BAND);
        (1..size.cols() - 1).flat_map(move |col| rows.clone().map(move |row| Cell::new(row, col)))
    })
}
