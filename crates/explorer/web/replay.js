// A search at any moment of its trace. This only keeps the books: every decision is in the events.

/** @import { Counters, SearchEvent, Side, Trace } from "./types.js" */

/**
 * Groups events into steps of equal work, so that a race is fair: each has one state expanded or
 * one move generated, with what led up to it and what came of it.
 * @param {SearchEvent[]} events
 */
export function stepsOf(events) {
  /** @type {SearchEvent[][]} */
  const steps = [[]];
  let working = true;
  for (const event of events) {
    const isResult = event[0] === "push" || event[0] === "meet";
    const last = steps[steps.length - 1];
    // The start is pushed before any work, in step 0 or after the announcement of a pass.
    if (working && !isResult) {
      steps.push([event]);
      working = false;
    } else last.push(event);
    working ||= event[0] === "expand" || event[0] === "generate";
  }
  return steps;
}

/**
 * What holds the frontier, judged by how it is used.
 * @param {SearchEvent[]} events
 */
function keeperOf(events) {
  const [pushes, pops] = ["push", "pop"].map((kind) => events.filter((event) => event[0] === kind));
  // Only on a stack does a state stay while it is expanded.
  if (events.find(([kind]) => kind === "pop" || kind === "expand")?.[0] === "expand")
    return "Stack";
  const twoSided = events.some(([kind]) => kind === "turn");
  const inOrder = pops.every(([, state], index) => state === pushes[index]?.[1]);
  return twoSided || inOrder ? "Queue" : "Priority queue";
}

/**
 * @typedef {object} Move
 * @property {number} from
 * @property {string} letter
 * @property {number | null} to
 * @property {boolean} known Whether the search had met the state at the far end before.
 * @property {boolean} kept Whether that state then joined the frontier.
 */

export class Replay {
  /** The steps taken so far. */
  taken = 0;
  /** @type {Side} */
  side = "forward";
  /** @type {Record<Side, number[]>} */
  frontier = { forward: [], backward: [] };
  /** @type {Record<Side, Set<number>>} The states that have been on the frontier in this pass. */
  reached = { forward: new Set(), backward: new Set() };
  /** @type {Map<number, number>} How often each state has been expanded, in all passes. */
  expansions = new Map();
  /** @type {{tilts: number, expanded: number}[]} */
  passes = [];
  /** @type {Counters} */
  counters = { expanded: 0, generated: 0, repeated: 0, peak_frontier: 0 };
  /** @type {number | null} The state being worked on. */
  current = null;
  depth = 0;
  /** @type {Move | null} The move of the last step, unless it was an expansion. */
  move = null;
  /** @type {number | null} */
  meeting = null;
  /** @type {number[]} What the last step took from a queue and did not expand. */
  skipped = [];

  /** @param {Trace} trace */
  constructor({ events }) {
    this.keeper = keeperOf(events);
  }

  /** @param {SearchEvent[]} step */
  take(step) {
    this.taken++;
    this.move = null;
    this.skipped = [];
    for (const event of step) this.#see(event);
  }

  /**
   * Whether some pass of an iterative deepening has expanded the state.
   * @param {number} state
   */
  #isRemembered(state) {
    return this.passes.length > 0 && this.expansions.has(state);
  }

  /** @param {SearchEvent} event */
  #see(event) {
    const { counters, side } = this;
    const frontier = this.frontier[side];
    switch (event[0]) {
      case "push": {
        frontier.push(event[1]);
        this.reached[side].add(event[1]);
        const size = this.frontier.forward.length + this.frontier.backward.length;
        counters.peak_frontier = Math.max(counters.peak_frontier, size);
        if (this.move) this.move.kept = true;
        break;
      }
      case "pop": {
        const place =
          this.keeper === "Stack" ? frontier.lastIndexOf(event[1]) : frontier.indexOf(event[1]);
        if (place >= 0) frontier.splice(place, 1);
        if (this.keeper !== "Stack") this.skipped.push(event[1]);
        break;
      }
      case "expand": {
        [, this.current, this.depth] = event;
        this.skipped.pop();
        const before = this.expansions.get(this.current) ?? 0;
        this.expansions.set(this.current, before + 1);
        counters.expanded++;
        if (before) counters.repeated++;
        if (this.passes.length) this.passes[this.passes.length - 1].expanded++;
        break;
      }
      case "generate": {
        const [, from, letter, to] = event;
        const [near, far] = side === "forward" ? [from, to] : [to, from];
        const known = far !== null && (this.reached[side].has(far) || this.#isRemembered(far));
        this.move = { from, letter, to, known, kept: false };
        this.current = near ?? from;
        counters.generated++;
        break;
      }
      case "pass":
        this.passes.push({ tilts: event[1], expanded: 0 });
        this.reached.forward.clear();
        break;
      case "turn":
        this.side = event[1];
        break;
      case "meet":
        this.meeting = event[1];
    }
  }
}
