// States, steps and outcomes, put into words.

/** @import { Graph, Outcome, Pair, Strategy } from "./types.js" */
/** @import { Replay } from "./replay.js" */
import { html, plural } from "./dom.js";
import { levelsOf } from "./layout.js";

/**
 * Owns up to a graph that is drawn only in part.
 * @param {Graph} graph
 */
export function describePart(graph) {
  const drawn = levelsOf(graph).flat().length;
  if (drawn === graph.nodes.length) return "";
  return `The states are too many to draw whole, so you see the nearest ${drawn}.`;
}

/**
 * "State 4 = ● (2, 3) + ◆ (5, 1)". Rows and columns count from 1, as in the error messages.
 * @param {number} state
 * @param {Pair} pair
 */
export function describePair(state, pair) {
  const marble = (/** @type {"red" | "blue"} */ colour) =>
    html(
      "span",
      { class: `chip ${colour}` },
      `${colour} (${pair[colour].map((n) => n + 1).join(", ")})`,
    );
  return [html("b", {}, `State ${state}`), " = ", marble("red"), " and ", marble("blue")];
}

/**
 * @param {Replay} replay
 * @param {Strategy} strategy
 */
export function describeStep(replay, { forgets }) {
  const { move, current, side, meeting, skipped } = replay;
  if (meeting !== null) return `Both sides have reached state ${meeting}: they meet.`;
  if (current === null) return "Ready at the start, state 0.";
  if (!move) {
    const times = replay.expansions.get(current) ?? 0;
    const from = side === "forward" ? "the start" : "a win";
    const again = times > 1 ? ` again (×${times})` : "";
    const skips = skipped.length ? `Skips ${skipped.join(", ")}: nothing new there. ` : "";
    return `${skips}Expands state ${current}${again}, ${plural(replay.depth, "tilt")} from ${from}.`;
  }
  const { from, letter, to, known, kept } = move;
  if (to === null) return `From state ${from}, ${letter} wins.`;
  const leads =
    side === "forward"
      ? `From state ${from}, ${letter} leads to ${to}`
      : `State ${to} can come from ${from}, by ${letter}`;
  const joins = replay.keeper === "Stack" ? "onto the stack" : "into the queue";
  if (kept) return `${leads}: ${known ? `met before, yet ${joins} again` : `new, so ${joins}`}.`;
  return `${leads}: ${known && !forgets ? "met before" : "too far for the limit"}, so dropped.`;
}

/**
 * The outcome in words, checked against the graph, which knows the fewest tilts.
 * @param {Outcome} outcome
 * @param {Graph} graph
 * @param {string} limit
 */
export function describeOutcome(outcome, graph, limit) {
  if ("why" in outcome) {
    const verb = outcome.status === "refused" ? "Will not run" : "Gave up";
    return { mood: "lost", text: `${verb}: ${outcome.why}.` };
  }
  const { needs } = graph.nodes[0];
  const fewest = needs !== null && (limit === "none" || needs <= Number(limit)) ? needs : null;
  const path = "path" in outcome ? outcome.path : null;
  const none = limit === "none" ? "No win" : `No win within ${plural(Number(limit), "tilt")}`;
  const claim = path ? `Wins in ${plural(path.length, "tilt")}: ${path}` : none;
  if ((path?.length ?? null) !== fewest) {
    return { mood: "lost", text: `${claim}. Wrong: ${fewest} would do.` };
  }
  const more = !path && needs !== null ? ` It takes ${needs}: raise the limit.` : "";
  return { mood: "won", text: `${claim}.${more}` };
}
