// The parts of a graph's drawing that never change: its labels, its edges and its states.

/** @import { Graph, Pair } from "./types.js" */
/** @import { Spot } from "./layout.js" */
import { plural, svg } from "./dom.js";
import { curve, layOut } from "./layout.js";
import { thumbnail } from "./shapes.js";

/** Pixels: a smaller state is a plain dot. */
const LEAST_THUMBNAIL = 20;
/** Pixels: a smaller state has no room for its number. */
const LEAST_NUMBERED = 30;

/**
 * The labels and edges as one picture, and the states to go on top of it.
 * @param {Graph} graph
 * @param {Pair[]} strays
 * @param {{width: number, height: number}} room
 */
export function drawGraph(graph, strays, room) {
  const { nodes } = graph;
  const { spots, columns, column, width, height, trayTop } = layOut(graph, strays.length, room);
  const density = spots.size > 150 ? "dense" : "sparse";
  const picture = svg("svg", { width, height, class: density, "aria-hidden": "true" });

  columns.forEach((x, depth) => {
    const label = column < 56 ? `${depth}` : depth ? plural(depth, "tilt") : "start";
    if (column > 22 || depth % 5 === 0)
      picture.append(svg("text", { class: "axis", x, y: 14 }, label));
  });
  if (strays.length) {
    const label = `${plural(strays.length, "state")} that the start cannot reach`;
    picture.append(svg("text", { class: "axis tray", x: width - 10, y: trayTop + 20 }, label));
  }

  const edges = { back: "", onward: "" };
  for (const [state, from] of spots) {
    for (const next of nodes[state]?.tilts ?? []) {
      const to = typeof next === "number" && next !== state && spots.get(next);
      if (to) edges[to.x > from.x ? "onward" : "back"] += curve(from, to).d;
    }
  }
  for (const [kind, d] of Object.entries(edges)) picture.append(svg("path", { class: kind, d }));

  const pairs = [...nodes, ...strays];
  const states = new Map([...spots].map(([id, spot]) => [id, drawState(id, spot, pairs[id])]));
  return { picture, states };
}

/**
 * @param {number} state
 * @param {Spot} spot
 * @param {Pair & {needs?: number | null}} pair
 */
function drawState(state, spot, pair) {
  const { x, y, size } = spot;
  const corner = size / 2;
  const badge = svg("text", { class: "badge", x: corner, y: corner + 3 });
  const element = svg("g", { transform: `translate(${x} ${y})`, "data-state": state });
  element.append(svg("rect", { class: size < LEAST_THUMBNAIL ? "dot" : "tile", ...square(size) }));
  if (size >= LEAST_THUMBNAIL) element.append(thumbnail(pair, square(size * 0.88)), badge);
  if (size >= LEAST_NUMBERED) {
    element.append(svg("text", { class: "number", x: -corner, y: 2 - corner }, `${state}`));
  }
  if (pair.needs === 1) {
    const transform = `translate(${corner} ${-corner}) scale(${4 + size / 9})`;
    element.append(svg("use", { href: "#star", transform }));
  }
  return { ...spot, element, badge };
}

/** @param {number} size */
export function square(size) {
  return { x: -size / 2, y: -size / 2, width: size, height: size, rx: size / 9 + 1 };
}
