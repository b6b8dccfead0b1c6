//! The ways in which people write each mistake.

use itertools::{Itertools, iproduct};
use marble_core::{Direction, Limit, Problem};

use super::table::{Litter, Marbles, Physics};
use super::{Falls, Idle, Key, Marking, Model, OnLoss, OnWin, Turns, Walk};
use crate::Mistake;

/// `vary!(models; a in [1, 2], b in [3, 4])` is each model with each combination of the fields.
macro_rules! vary {
    ($models:expr; $($field:ident in $values:expr),+ $(,)?) => {
        iproduct!($models.iter(), $($values),+)
            .map(|(model, $($field),+)| Model { $($field,)+ ..*model })
            .collect_vec()
    };
}

const EITHER: [bool; 2] = [false, true];
const TURNS: [Turns; 4] = [Turns::Any, Turns::NotAgain, Turns::NotBack, Turns::Across];
const FALLS: [Falls; 3] = [Falls::SeenAtOnce, Falls::WinsWait, Falls::AllWait];
const IDLE: [Idle; 2] = [Idle::BothStay, Idle::None];
const SLACK: [Option<u32>; 5] = [None, Some(0), Some(1), Some(2), Some(3)];

/// Caps up to this are modelled. The suite must have a board that takes more tilts.
const HIGHEST_CAP: u32 = 100;

/// Every model of every mistake that a solution to `problem` can show.
pub fn variants(problem: Problem) -> Vec<(Mistake, Vec<Model>)> {
    let right = Model::right(problem);
    let orders = Direction::ALL.into_iter().permutations(4).filter_map(|d| d.try_into().ok());
    let orders: Vec<[Direction; 4]> = orders.collect();
    let bfs = vary!([right]; order in orders);

    // With no visited set a search needs a limit to end.
    let bounded = |models: Vec<Model>| if right.limit == Limit::None { Vec::new() } else { models };
    // Where any win will do, stopping at the first is no mistake.
    let counting =
        |models: Vec<Model>| if problem == Problem::Decide { Vec::new() } else { models };

    let recursive = vary!(bfs; walk in [Walk::Recursion], on_win in [OnWin::GoOn]);
    let dfs = bounded(vary!(recursive; key in [Key::Nothing], turns in TURNS, idle in IDLE));
    let backtracking = bounded(vary!(recursive; marking in [Marking::WhileOnPath]));

    // The right search, but for pruning that is harmless only under the right rules.
    let pruning = [
        vary!([right]; turns in TURNS),
        vary!(bfs; turns in [Turns::NotAgain, Turns::Across]),
        bounded(vary!([right]; key in [Key::Nothing], turns in TURNS)),
    ]
    .concat();
    let rolling = |physics: &[Physics]| vary!(pruning; physics in physics.iter().copied());

    let remembering = |keys: &[Key]| {
        vary!(bfs; key in keys.iter().copied(), marking in [Marking::Reached, Marking::Expanded],
            marks_start in EITHER, falls in FALLS, idle in IDLE,
            turns in [Turns::Any, Turns::Across])
    };
    let red_only =
        [remembering(&[Key::Red]), vary!(backtracking; key in [Key::Red], marks_start in EITHER)];

    let losses = [OnLoss::Stop, OnLoss::StopUnlessRedFell];
    let aborting = [
        vary!(bfs; on_loss in losses, falls in FALLS),
        vary!(dfs; on_loss in losses, slack in [None, Some(0), Some(1)]),
        vary!(dfs; on_loss in [OnLoss::Forfeit]),
        vary!(backtracking; on_loss in losses),
    ];

    let marbles = [Marbles::Red, Marbles::Blue, Marbles::Both];
    let letters = marbles.map(Litter::Start).into_iter().chain([Litter::OthersStart]);
    let littering = [
        vary!(pruning; litter in letters),
        vary!(bfs; litter in leftovers(false)),
        bounded(
            vary!(recursive; key in [Key::Nothing], litter in leftovers(problem != Problem::Decide),
            idle in IDLE, turns in [Turns::Any, Turns::Across], slack in [None, Some(0), Some(1)]),
        ),
        // The first marble to fall takes the hole with it, at once or when the tilt is undone.
        counting(vary!(dfs; on_win in [OnWin::Stop], on_loss in [OnLoss::Stop],
            physics in [Physics::Right, Physics::FirstFallCounts])),
    ];

    let stops = [OnWin::Stop, OnWin::PeekAndStop];
    let mut first_found = counting(vary!([dfs, backtracking].concat(); on_win in stops));
    let marks = [
        vary!(recursive; marking in [Marking::Reached, Marking::Expanded]),
        vary!(recursive; marks_start in [false], idle in IDLE),
    ];
    let marking_dfs = vary!(marks.concat(); enters_limit in EITHER,
        turns in [Turns::Any, Turns::Across], falls in [Falls::SeenAtOnce, Falls::WinsWait]);
    let stacking = vary!(bfs; walk in [Walk::Stack], falls in [Falls::SeenAtOnce, Falls::WinsWait]);
    let mut global_visited = [
        vary!(marking_dfs; on_win in [OnWin::GoOn, OnWin::SkipSiblings], slack in SLACK),
        vary!(stacking; on_win in [OnWin::GoOn]),
    ]
    .concat();
    // With no limit DFS must mark states, so stopping early is its one mistake. With a limit the
    // marks lose wins altogether, and keeping the least win would not put that right.
    let hasty = if right.limit == Limit::None { &mut first_found } else { &mut global_visited };
    hasty.extend(vary!(marking_dfs; on_win in stops).into_iter().chain(stacking));

    let limits = (2..=HIGHEST_CAP).map(Limit::Tilts).chain([Limit::None]);
    let limited =
        |side| vary!([right]; limit in limits.clone().filter(|l| l.cmp(&right.limit) == side));
    let steps_back = [Physics::LeaderStepsBack, Physics::RedStepsBack, Physics::BlueStepsBack];
    vec![
        (Mistake::LimitTooLow, limited(std::cmp::Ordering::Less)),
        (Mistake::LimitTooHigh, limited(std::cmp::Ordering::Greater)),
        (Mistake::VisitedRedOnly, red_only.concat()),
        (Mistake::VisitedPerMarble, remembering(&[Key::EitherCell, Key::BothCells])),
        (Mistake::RedMustMove, vary!(pruning; idle in [Idle::RedStays, Idle::RedFacesWall])),
        (Mistake::FixedMoveOrder, rolling(&[Physics::RedRollsFirst, Physics::BlueRollsFirst])),
        (Mistake::BothFallWins, rolling(&[Physics::RedFallWins, Physics::FirstFallCounts])),
        (Mistake::BlueFallAborts, aborting.concat()),
        (Mistake::NoCollision, rolling(&[Physics::Overlap])),
        (Mistake::WrongMarbleStepsBack, rolling(&steps_back)),
        (Mistake::BoardNotRestored, littering.concat()),
        (Mistake::FirstFound, first_found),
        (Mistake::DfsGlobalVisited, global_visited),
    ]
}

/// Each way to forget marbles in the grid. Forgetting blue after a win matters only
/// in a search that `goes_on` for a shorter win.
fn leftovers(goes_on: bool) -> Vec<Litter> {
    use Marbles::{Blue, Both, Neither, Red};
    iproduct!([Neither, Red, Blue, Both], [Neither, Blue], [Neither, Red], EITHER)
        .filter(|&(after_move, after_win, after_loss, puts_back)| match after_move {
            Neither => !puts_back && (after_loss == Red || after_win == Blue),
            _ => true,
        })
        .filter(|&(_, after_win, ..)| goes_on || after_win == Neither)
        .map(|(after_move, after_win, after_loss, puts_back)| Litter::Tilts {
            after_move,
            after_win,
            after_loss,
            puts_back,
        })
        .collect()
}
