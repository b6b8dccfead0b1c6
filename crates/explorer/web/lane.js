// One strategy's half of the race.

/** @import { Graph, Side, Strategy, Trace } from "./types.js" */
/** @import { GraphView } from "./graph.js" */
import { BoardView } from "./board.js";
import { find, html, plural, say } from "./dom.js";
import { rowsOf } from "./draft.js";
import { describeOutcome, describePart, describeStep } from "./narrate.js";
import { Replay, stepsOf } from "./replay.js";
import { thumbnail } from "./shapes.js";
import { follow } from "./tilts.js";

const MOST_LISTED = 12;

export class Lane {
  #replay;
  #step = 0;

  /**
   * @param {HTMLElement} element
   * @param {GraphView} view
   * @param {{graph: Graph, strategy: Strategy, limit: string, trace: Trace}} run
   */
  constructor(element, view, run) {
    this.element = element;
    this.view = view;
    this.run = run;
    this.pairs = [...run.graph.nodes, ...run.trace.strays];
    this.steps = stepsOf(run.trace.events);
    /** The number of its last step. */
    this.last = this.steps.length - 1;
    this.board = new BoardView(find(".board", element));
    this.#replay = new Replay(run.trace);

    this.board.draw(rowsOf(run.graph.text));
    view.load(run.graph, run.trace.strays);
    view.onPoint = () => this.show(this.#step);
    say(find(".idea", element), `${run.strategy.idea}. ${describePart(run.graph)}`);
  }

  /** @param {number} step */
  show(step) {
    const { graph, strategy, limit, trace } = this.run;
    if (this.#step !== Math.min(step, this.last)) this.view.pointed = null;
    this.#step = Math.min(step, this.last);
    if (this.#step < this.#replay.taken - 1) this.#replay = new Replay(trace);
    const replay = this.#replay;
    while (replay.taken <= this.#step) replay.take(this.steps[replay.taken]);

    const done = this.#step === this.last;
    const steps = plural(this.last, "step");
    const note = trace.cut
      ? `Cut off at ${steps}. The counters are of the whole search.`
      : `${steps}.`;
    const { mood, text } = done
      ? describeOutcome(trace.outcome, graph, limit)
      : { mood: "", text: describeStep(replay, strategy) };
    const caption = find(".caption", this.element);
    caption.dataset.mood = mood;
    say(caption, text);
    say(find(".note", this.element), done && this.last ? note : "");

    const counters = done && trace.cut ? trace.totals : replay.counters;
    for (const [name, count] of Object.entries(counters)) {
      say(find(`[data-counter=${name}]`, this.element), count.toLocaleString("en"));
    }
    this.board.show(this.pairs[this.view.pointed ?? replay.meeting ?? replay.current ?? 0]);
    this.board.element.classList.toggle("preview", this.view.pointed !== null);
    this.#paintGraph(done);
    this.#listFrontiers();
  }

  /** @param {boolean} done */
  #paintGraph(done) {
    const { frontier, reached, expansions, move, meeting, current, keeper } = this.#replay;
    const { graph, trace } = this.run;
    const waiting = new Set([...frontier.forward, ...frontier.backward]);
    const times = (/** @type {number} */ state) => expansions.get(state) ?? 0;
    const look = (/** @type {number} */ state) => {
      const [forward, backward] = [reached.forward.has(state), reached.backward.has(state)];
      if (state === meeting) return "meeting";
      if (!forward && !backward) return times(state) ? "unseen remembered" : "unseen";
      const work = times(state) > 1 ? "repeated" : times(state) ? "visited" : "";
      return `${work} ${waiting.has(state) ? "waiting" : ""} ${backward ? "backward" : ""}`;
    };
    const answer = "path" in trace.outcome ? follow(graph, trace.outcome.path).states : [];
    this.view.paint({
      look,
      badge: (state) => (state === meeting ? "meet" : times(state) > 1 ? `×${times(state)}` : ""),
      marker: done ? meeting : current,
      route: done ? answer : keeper === "Stack" ? frontier.forward : [],
      arrows: move && move.to !== null && !done ? [[move.from, move.letter, move.to]] : [],
    });
  }

  #listFrontiers() {
    const { frontier, reached, passes, keeper } = this.#replay;
    /** @type {[string, Side][]} */
    const lists = reached.backward.size
      ? [
          ["Forward", "forward"],
          ["Backward", "backward"],
        ]
      : [[keeper, "forward"]];
    const rows = lists.map(([name, side]) => {
      // A queue shows its oldest first, and the others their newest.
      const next =
        keeper === "Queue" ? frontier[side] : frontier[side].slice(-MOST_LISTED).reverse();
      const items = next
        .slice(0, MOST_LISTED)
        .map((state) => html("li", { class: side }, thumbnail(this.pairs[state]), `${state}`));
      return row(name, frontier[side].length, items);
    });
    if (passes.length) {
      const items = passes
        .toReversed()
        .map(({ tilts, expanded }) =>
          html("li", { class: "pass" }, html("b", {}, `≤ ${tilts}`), plural(expanded, "state")),
        );
      rows.push(row("Passes", passes.length, items));
    }
    find(".frontiers", this.element).replaceChildren(...rows);
  }
}

/**
 * @param {string} name
 * @param {number} count
 * @param {HTMLElement[]} items
 */
function row(name, count, items) {
  const label = html("span", {}, name, html("b", {}, count.toLocaleString("en")));
  return html("div", { class: "frontier" }, label, html("ol", {}, ...items));
}
