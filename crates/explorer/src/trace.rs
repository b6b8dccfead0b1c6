//! A real search, recorded for the page to replay.

use indexmap::IndexSet;
use marble_core::{Event, Limit, Move, Observer, Outcome, Query, Side, Solver, State};
use marble_harness::Counters;
use serde_json::{Value, json};

use crate::graph::{Graph, Pair};

/// Later events are counted and not kept.
const MOST_EVENTS: usize = 20_000;
/// Far more than any strategy expands at a limit of ten.
const MOST_EXPANSIONS: u64 = 1_000_000;
const MOST_BYTES: usize = 256 << 20;

/// Runs `solver` on the graph's board. `web/types.js` describes the result, as `Trace`.
pub(crate) fn record(graph: &Graph, solver: &dyn Solver, limit: Limit) -> Value {
    let query = Query::new(limit).with_states(MOST_EXPANSIONS).with_memory(MOST_BYTES);
    let (mut counters, mut kept, mut cut) = (Counters::default(), Vec::new(), false);
    let outcome = solver.observe(&graph.board, &query, &mut |event: Event| {
        counters.see(event);
        if kept.len() < MOST_EVENTS { kept.push(event) } else { cut = true }
    });

    // A backward search meets states that the start cannot reach. They take the next numbers.
    let mut states = graph.states.clone();
    let events: Vec<Value> = kept.into_iter().filter_map(|e| encode(e, &mut states)).collect();
    let strays: Vec<Pair> = states.into_iter().skip(graph.states.len()).map(Pair::from).collect();
    json!({
        "events": events,
        "strays": strays,
        "cut": cut,
        "totals": {
            "expanded": counters.expanded,
            "generated": counters.generated,
            "repeated": counters.repeated,
            "peak_frontier": counters.peak_frontier,
        },
        "outcome": match outcome {
            Ok(Outcome::Solved(path)) => json!({ "status": "solved", "path": path.to_string() }),
            Ok(Outcome::NoSolution) => json!({ "status": "no-solution" }),
            Ok(Outcome::GaveUp(why)) => json!({ "status": "gave-up", "why": why.to_string() }),
            Err(why) => json!({ "status": "refused", "why": why.to_string() }),
        },
    })
}

/// The event as a short array, if it is one that the page shows.
fn encode(event: Event, states: &mut IndexSet<State>) -> Option<Value> {
    let mut id = |state| states.insert_full(state).0;
    Some(match event {
        Event::Push(state) => json!(["push", id(state)]),
        Event::Pop(state) => json!(["pop", id(state)]),
        Event::Expand(state, depth) => json!(["expand", id(state), depth]),
        Event::Generate(state, direction, Move::To(next)) => {
            json!(["generate", id(state), direction.letter(), id(next)])
        }
        Event::Generate(state, direction, Move::Win) => {
            json!(["generate", id(state), direction.letter(), null])
        }
        Event::Pass(tilts) => json!(["pass", tilts]),
        Event::Turn(Side::Forward) => json!(["turn", "forward"]),
        Event::Turn(Side::Backward) => json!(["turn", "backward"]),
        Event::Meet(state) => json!(["meet", id(state)]),
        _ => return None,
    })
}
