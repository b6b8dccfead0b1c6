// The part of the URL after the "#", which holds all that a shared link needs.

import { rowsOf, textOf } from "./draft.js";

/** @typedef {"board" | "view" | "left" | "right" | "limit"} Key */

const fields = () => new URLSearchParams(location.hash.slice(1));

/** @param {Key} key */
export const recall = (key) => fields().get(key);

/** @param {Partial<Record<Key, string>>} changes */
export function remember(changes) {
  const changed = new URLSearchParams({ ...Object.fromEntries(fields()), ...changes });
  history.replaceState(null, "", `#${changed}`);
}

/**
 * Walls become "x" and line ends "-", which a URL need not escape.
 * @param {string} text
 */
export function rememberBoard(text) {
  remember({ board: rowsOf(text).join("-").replaceAll("#", "x") });
}

export function recallBoard() {
  const board = recall("board");
  return board ? textOf(board.replaceAll("x", "#").split("-")) : null;
}
