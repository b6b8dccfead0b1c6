// The theme and the drawings, which the browser keeps between visits and shares between tabs.

/** @import { State } from "./state.js" */
import { canEdit } from "./source.js";
import { state, update } from "./state.js";
import { load, store } from "./stored.js";

/** @type {("theme" | "drawings")[]} */
const KEYS = canEdit ? ["theme", "drawings"] : ["theme"];

/** @returns {Partial<State>} */
export function read() {
  const stored = KEYS.map((key) => [key, load(key)]);
  return Object.fromEntries(stored.filter(([, value]) => value !== null));
}

/**
 * If storage is full or forbidden, the address still holds the board.
 * @param {State} before
 */
export function draw(before) {
  for (const key of KEYS.filter((key) => state[key] !== before[key])) store(key, state[key]);
}

addEventListener("storage", () => update(read()));
