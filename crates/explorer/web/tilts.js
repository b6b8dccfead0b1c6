// The four tilts, and reading paths off the graph. The rules themselves are in the graph.

/** @import { Graph } from "./types.js" */

/** In the order of a node's `tilts`. */
export const TILTS = [
  { letter: "L", name: "left", key: "ArrowLeft", down: 0, right: -1 },
  { letter: "R", name: "right", key: "ArrowRight", down: 0, right: 1 },
  { letter: "U", name: "up", key: "ArrowUp", down: -1, right: 0 },
  { letter: "D", name: "down", key: "ArrowDown", down: 1, right: 0 },
];

/** @param {string} letter */
export const tiltOf = (letter) => TILTS.findIndex((tilt) => tilt.letter === letter);

/**
 * The states that a path visits, from the start, and the fall that ends it if one does.
 * @param {Graph} graph
 * @param {string} path
 */
export function follow({ nodes }, path) {
  const states = [0];
  for (const letter of path) {
    const next = nodes[states[states.length - 1]].tilts[tiltOf(letter)];
    if (typeof next !== "number") return { states, fall: next };
    states.push(next);
  }
  return { states, fall: null };
}

/**
 * A shortest path from the start to a state.
 * @param {Graph} graph
 * @param {number} state
 * @returns {string}
 */
export function pathTo(graph, state) {
  const { parent } = graph.nodes[state];
  if (parent === null) return "";
  return pathTo(graph, parent) + TILTS[graph.nodes[parent].tilts.indexOf(state)].letter;
}

/**
 * The index of a tilt that brings the win nearer, or -1 if there can be no win.
 * @param {Graph} graph
 * @param {number} state
 */
export function bestTilt({ nodes }, state) {
  const { tilts, needs } = nodes[state];
  return tilts.findIndex((next) =>
    typeof next === "number" ? needs !== null && nodes[next].needs === needs - 1 : next.wins,
  );
}
