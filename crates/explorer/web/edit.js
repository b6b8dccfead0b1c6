// Editing. Every change becomes text and goes to the reader, which alone says what a board is.

/** @import { Cell, Graph, Pair } from "./types.js" */
import { BoardView } from "./board.js";
import { find, html, isSpokenFor, plural, say, svg } from "./dom.js";
import { isInside, PIECES, put, resize, rowsOf, textOf } from "./draft.js";
import { graphOf, latest, setup } from "./source.js";
import { TILTS } from "./tilts.js";

const NAMES = { "#": "wall", ".": "floor", R: "red marble", B: "blue marble", O: "hole" };

const board = new BoardView(find("#edit-board"));
/** @type {HTMLTextAreaElement} */
const field = find("#text");
/** @type {HTMLInputElement[]} */
const sides = [find("#rows"), find("#cols")];

let rows = rowsOf(setup.graph.text);
/** @type {Cell} */
let cursor = [1, 1];

/** @type {(graph: Graph) => void} */
let accept = () => {};

/** @param {typeof accept} listener Told of each board that the reader accepts. */
export function onBoard(listener) {
  accept = listener;
}

/** @param {Graph} graph */
export function load(graph) {
  const { needs } = graph.nodes[0];

  const answer = needs === null ? "Cannot be won" : `Can be won in ${plural(needs, "tilt")}`;
  say(find("#answer"), answer);
  find("#answer").dataset.mood = needs === null ? "lost" : "won";
  find("#problem").replaceChildren();
  field.ariaInvalid = "false";
  draw(rowsOf(graph.text));
}

/**
 * Shows a state of the graph in place of the start.
 * @param {Pair | null} pair
 */
export function preview(pair) {
  board.element.classList.toggle("preview", pair !== null);
  if (pair) board.show(pair);
  else draw(rows);
}

/**
 * Puts a board's text in the field, and reads it.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it is a board.
 */
export async function submit(text) {
  field.value = text;
  await read(text);
  return field.ariaInvalid !== "true";
}

const read = latest(async (/** @type {string} */ text, stale) => {
  const answer = await graphOf(text);
  if (stale()) return;
  if (!("problem" in answer)) return accept(answer);
  const { problem, place } = answer;
  field.ariaInvalid = "true";
  find("#problem").replaceChildren(problem[0].toUpperCase() + problem.slice(1));
  if (!place) return;
  const [line, index] = [[...place.line], place.column - 1];
  const [before, after] = [line.slice(0, index).join(""), line.slice(index + 1).join("")];
  find("#problem").append(html("code", {}, before, html("mark", {}, line[index] ?? " "), after));
});

/** @param {string[]} next */
function draw(next) {
  rows = next;
  if (!isInside(rows, cursor)) cursor = [1, 1];
  const [row, col] = cursor;
  board.draw(rows);
  board.element.append(svg("rect", { class: "cursor", x: col, y: row, width: 1, height: 1 }));
  [rows.length, rows[0].length].forEach((length, index) => (sides[index].value = `${length}`));
  const name = NAMES[/** @type {keyof typeof NAMES} */ (rows[row][col])];
  say(find("#cursor"), `Row ${row + 1}, column ${col + 1}: ${name}`);
}

/** @param {string[]} next */
function change(next) {
  const differs = `${next}` !== `${rows}`;
  draw(next);
  if (differs) submit(textOf(next));
}

/** What a stroke from the cursor puts down: the piece there, or else the opposite of the cell. */
function brush() {
  const symbol = rows[cursor[0]][cursor[1]];
  return PIECES.includes(symbol) ? symbol : symbol === "#" ? "." : "#";
}

board.element.onpointerdown = (start) => {
  if (start.button !== 0 || !isInside(rows, board.cellAt(start))) return;
  cursor = board.cellAt(start);
  const symbol = brush();
  const stroke = (/** @type {PointerEvent} */ event) => {
    const [row, col] = board.cellAt(event);
    // A piece hops over walls, and does not plough through them.
    if (PIECES.includes(symbol) && rows[row]?.[col] !== ".") return;
    change(put(rows, [row, col], symbol));
  };
  board.element.setPointerCapture(start.pointerId);
  board.element.onpointermove = stroke;
  board.element.onpointerup = board.element.onpointercancel = () =>
    (board.element.onpointermove = null);
  stroke(start);
};

board.element.onkeydown = (event) => {
  if (isSpokenFor(event)) return;
  const way = TILTS.find(({ key }) => key === event.key);
  const piece = PIECES.find((piece) => event.code === `Key${piece}`);
  if (way) {
    /** @type {Cell} */
    const next = [cursor[0] + way.down, cursor[1] + way.right];
    if (isInside(rows, next)) cursor = next;
    draw(rows);
  } else if (piece || event.key === " " || event.key === "Enter") {
    change(put(rows, cursor, piece ?? brush()));
  } else return;
  event.preventDefault();
};

for (const side of sides) {
  side.max = `${setup.most_side}`;
  side.onchange = () => {
    const [height, width] = sides.map((side) => side.valueAsNumber);
    const resized = side.validity.valid && resize(rows, height, width);
    change(resized || rows);
    if (resized) return;
    const rule = `Sides go from 3 to ${side.max}, with room inside for two marbles and the hole.`;
    say(find("#problem"), rule);
  };
}

field.value = setup.graph.text;
field.oninput = () => read(field.value);
// Three lines or more are a whole board, which takes the place of the old one.
field.onpaste = ({ clipboardData }) => {
  if ((clipboardData?.getData("text").trim().split("\n").length ?? 0) >= 3) field.select();
};
