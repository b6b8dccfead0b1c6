// The page as a whole: which board it holds, and which view it shows.

/** @import { Graph } from "./types.js" */
import { recall, recallBoard, remember, rememberBoard } from "./address.js";
import { find } from "./dom.js";
import { rowsOf } from "./draft.js";
import * as edit from "./edit.js";
import * as play from "./play.js";
import * as race from "./race.js";
import { setScenery } from "./shapes.js";
import { setup } from "./source.js";

/** An export has no reader to send edits to, so it keeps its one board. */
const editable = !setup.traces;
const views = editable ? ["play", "edit", "race"] : ["play", "race"];

/** @type {HTMLSelectElement} */
const gallery = find("#gallery");
const exhibits = [...(setup.gallery ?? [])];
if (!exhibits.some(({ text }) => text === setup.graph.text)) {
  exhibits.unshift({ title: setup.title, text: setup.graph.text });
}

let graph = setup.graph;

/** @param {Graph} next */
function load(next) {
  graph = next;
  setScenery(rowsOf(graph.text));
  play.load(graph);
  edit.load(graph);
  gallery.value = exhibits.find(({ text }) => text === graph.text)?.text ?? "";
  document.title = `${gallery.selectedOptions[0].text} · Marble Escape`;
  if (document.body.dataset.view === "race") race.start(graph);
}

/** @param {string} view */
function open(view) {
  document.body.dataset.view = view;
  for (const name of views) find(`#to-${name}`).ariaPressed = `${name === view}`;
  if (view === "race") race.start(graph);
  else race.pause();
}

/**
 * A board that cannot be loaded opens in the editor, which says why.
 * @param {string} text
 */
async function submit(text) {
  if (!(await edit.submit(text))) open("edit");
}

function followAddress() {
  const text = editable ? recallBoard() : null;
  open(views.find((view) => view === recall("view")) ?? "play");
  if (text && text !== graph.text) submit(text);
  else if (editable) rememberBoard(graph.text);
}

edit.onBoard((next) => {
  rememberBoard(next.text);
  load(next);
});

gallery.append(...exhibits.map(({ title, text }) => new Option(title, text)));
gallery.onchange = () => submit(gallery.value);
gallery.disabled = find("#to-edit").hidden = !editable;

for (const view of views) {
  find(`#to-${view}`).onclick = () => {
    remember({ view });
    open(view);
  };
}

find("#theme").onclick = () => {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
};

// A menu that was used by pointer lets go of the focus, so that the arrow keys go back to the game.
let pointing = false;
addEventListener("pointerdown", () => (pointing = true));
addEventListener("keydown", () => (pointing = false));
addEventListener(
  "change",
  ({ target }) => pointing && target instanceof HTMLSelectElement && target.blur(),
);

addEventListener("hashchange", followAddress);
load(graph);
followAddress();
