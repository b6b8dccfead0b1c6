// Playing: the board beside its graph. A game is just the letters of its tilts.

/** @import { Graph } from "./types.js" */
import { BoardView } from "./board.js";
import { find, html, isSpokenFor, plural, say } from "./dom.js";
import { rowsOf } from "./draft.js";
import { preview } from "./edit.js";
import { GraphView } from "./graph.js";
import { describePair, describePart } from "./narrate.js";
import { setup } from "./source.js";
import { bestTilt, follow, pathTo, TILTS } from "./tilts.js";

/** Pixels: a shorter drag is no swipe. */
const LEAST_SWIPE = 24;

const board = new BoardView(find("#play-board"));
const view = new GraphView(find("#graph"));
const buttons = TILTS.map(({ name }) => find(`#tilt-${name}`));

let graph = setup.graph;
let path = "";

/** @param {Graph} next */
export function load(next) {
  graph = next;
  board.draw(rowsOf(graph.text));
  view.load(graph);
  const count = plural(graph.nodes.length, "state");
  say(
    find("#graph-summary"),
    `${count}, in columns by tilts from the start. ${describePart(graph)}`,
  );
  goTo("");
}

function game() {
  const { states, fall } = follow(graph, path);
  return { states, fall, state: states[states.length - 1] };
}

/**
 * @param {string} next The letters of a game.
 * @param {boolean} rolling
 */
function goTo(next, rolling = false) {
  path = next;
  const { state, fall } = game();
  const { needs } = graph.nodes[state];
  view.pointed = null;
  show(rolling);
  find("#status").dataset.mood = fall?.wins ? "won" : fall || needs === null ? "lost" : "";
  say(find("#status"), status());
  find("#path").replaceChildren(...[...path].map((letter) => html("li", {}, letter)));
  for (const button of buttons) button.classList.remove("hinted");
  for (const name of ["#undo", "#reset"]) find(name).ariaDisabled = `${!path}`;
  find("#hint").ariaDisabled = `${Boolean(fall) || needs === null}`;
}

function status() {
  const { state, fall } = game();
  const [fewest, needs] = [graph.nodes[0].needs, graph.nodes[state].needs];
  if (fall?.wins) {
    const verdict = path.length === fewest ? ", the fewest there are!" : `. ${fewest} would do.`;
    return `Won in ${plural(path.length, "tilt")}${verdict}`;
  }
  if (fall) return "Blue fell in. Undo, or reset.";
  if (needs === null) return path ? "No win from here." : "This board cannot be won.";
  return `${plural(needs, "tilt")} still needed`;
}

/** Shows the state that is pointed at, or else the game's. */
function show(rolling = false) {
  const { states, state, fall } = game();
  const shown = view.pointed ?? state;
  const ended = view.pointed === null && fall;
  const { tilts } = graph.nodes[shown];
  board.show(ended || graph.nodes[shown], rolling);
  board.element.classList.toggle("preview", shown !== state);
  if (document.body.dataset.view === "edit")
    preview(view.pointed === null ? null : graph.nodes[shown]);
  find("#pair").replaceChildren(...describePair(shown, graph.nodes[shown]));
  view.paint({
    look: (id) => (states.includes(id) ? "played" : graph.nodes[id].needs === null ? "doomed" : ""),
    marker: state,
    route: states,
    arrows: tilts.flatMap((to, index) =>
      typeof to === "number" && to !== shown && !ended ? [[shown, TILTS[index].letter, to]] : [],
    ),
  });
}

/** @param {number} index */
function tilt(index) {
  const { state, fall } = game();
  if (fall) return;
  board.show(graph.nodes[state]);
  board.dip(TILTS[index]);
  goTo(graph.nodes[state].tilts[index] === state ? path : path + TILTS[index].letter, true);
}

function hint() {
  const { state, fall } = game();
  const index = bestTilt(graph, state);
  if (fall || index < 0) return;
  buttons[index].classList.add("hinted");
  say(find("#status"), `${status()}: tilt ${TILTS[index].name}`);
}

const undo = () => goTo(path.slice(0, -1), true);
const reset = () => goTo("");

view.onPoint = () => show();
view.onPick = (state) => {
  if (document.body.dataset.view === "play") goTo(pathTo(graph, state));
};
buttons.forEach((button, index) => (button.onclick = () => tilt(index)));
find("#undo").onclick = undo;
find("#reset").onclick = reset;
find("#hint").onclick = hint;

addEventListener("keydown", (event) => {
  if (document.body.dataset.view !== "play" || isSpokenFor(event)) return;
  const index = TILTS.findIndex(({ key }) => key === event.key);
  const action = index < 0 ? { KeyZ: undo, KeyR: reset, KeyH: hint }[event.code] : tilt;
  if (!action) return;
  event.preventDefault();
  action(index);
});

board.element.onpointerdown = (start) => {
  board.element.setPointerCapture(start.pointerId);
  board.element.onpointerup = (end) => {
    const [across, along] = [end.clientX - start.clientX, end.clientY - start.clientY];
    const reaches = TILTS.map(({ down, right }) => right * across + down * along);
    const furthest = Math.max(...reaches);
    board.element.onpointerup = null;
    if (furthest >= LEAST_SWIPE) tilt(reaches.indexOf(furthest));
  };
};
