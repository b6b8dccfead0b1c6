//! Red's distance from the hole if it may stop one cell short of any wall.

use marble_core::search::Run;
use marble_core::{Board, Budget, Observer};

use crate::lanes::{Lanes, TILTS};

/// The fewest tilts from each lane, or 0 if there is no way.
pub(crate) fn distances(
    board: &Board,
    lanes: &Lanes,
    run: &mut Run<impl Observer>,
) -> Result<Vec<u32>, Budget> {
    let mut tilts: Vec<u32> = run.zeroed(lanes.all.len())?;
    let mut queue = Vec::new();
    for (lane, tilts) in tilts.iter_mut().enumerate() {
        if (0..2).any(|end| lanes.stop(lane, end) == board.hole()) {
            *tilts = 1;
            run.room_in(&mut queue)?.push(lane);
        }
    }
    let mut done = 0;
    while let Some(&lane) = queue.get(done) {
        let (axis, [first, last]) = lanes.all[lane];
        let onward = |&cell: &marble_core::Cell| (cell != last).then(|| cell.step(TILTS[axis][1]));
        for cell in std::iter::successors(Some(first), onward) {
            let from = lanes.through(cell, 1 - axis);
            let stops = |end| {
                let stop = lanes.stop(from, end);
                stop == cell || stop == cell.step(TILTS[1 - axis][end])
            };
            if tilts[from] == 0 && (0..2).any(stops) {
                tilts[from] = tilts[lane] + 1;
                run.room_in(&mut queue)?.push(from);
            }
        }
        done += 1;
    }
    Ok(tilts)
}
