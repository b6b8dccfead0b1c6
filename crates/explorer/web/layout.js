// Where the states of a graph go: a column for each distance from the start.

/** @import { Graph } from "./types.js" */

const MOST_DRAWN = 1000;
const MOST_STRAYS = 400;
/** Pixels: under these the graph scrolls rather than shrinks. */
const LEAST_COLUMN = 8;
const LEAST_ROW = 9;
/** Pixels for a line of labels. */
const LABELS = 26;
/** Pixels at each side, for the marker and for edges that bow out. */
const MARGIN = 10;

/** @typedef {{x: number, y: number, size: number}} Spot */

/**
 * The states by distance, in as many whole levels as can be drawn.
 * @param {Graph} graph
 */
export function levelsOf({ nodes }) {
  const tooDeep = nodes[MOST_DRAWN]?.depth ?? Infinity;
  /** @type {number[][]} */
  const levels = [];
  nodes.forEach(({ depth }, state) => depth < tooDeep && (levels[depth] ??= []).push(state));
  return levels;
}

/**
 * Breadth-first order keeps the children of a state together, so that first arrivals never cross.
 * Strays go in a tray underneath, from the right, where a backward search begins.
 * @param {Graph} graph
 * @param {number} strays
 * @param {{width: number, height: number}} room
 */
export function layOut(graph, strays, room) {
  const levels = levelsOf(graph);
  const column = Math.max((room.width - 2 * MARGIN) / levels.length, LEAST_COLUMN);
  const columns = levels.map((_, depth) => MARGIN + (depth + 0.5) * column);
  const width = column * levels.length;
  /** @type {Map<number, Spot>} */
  const spots = new Map();

  const shown = Math.min(strays, MOST_STRAYS);
  const pitch = Math.min(Math.max(Math.sqrt((width * room.height) / 7 / shown), LEAST_ROW), 30);
  const trayRows = Math.ceil(shown / Math.floor(width / pitch));
  const tray = shown && LABELS + trayRows * pitch + 4;

  const tallest = Math.max(...levels.map((level) => level.length));
  const field = Math.max(room.height - LABELS - tray, tallest * LEAST_ROW);
  const size = Math.min(column * 0.66, (field / tallest) * 0.82, 104);
  levels.forEach((level, depth) => {
    const row = Math.min(field / level.length, Math.max(size * 2, 36));
    level.forEach((state, index) => {
      const y = LABELS + field / 2 + (index - (level.length - 1) / 2) * row;
      spots.set(state, { x: columns[depth], y, size });
    });
  });

  const trayTop = LABELS + field;
  for (let index = 0; index < shown; index++) {
    const x = MARGIN + width - (Math.floor(index / trayRows) + 0.5) * pitch;
    const y = trayTop + LABELS + ((index % trayRows) + 0.5) * pitch;
    spots.set(graph.nodes.length + index, { x, y, size: Math.min(pitch * 0.72, size) });
  }
  return { spots, columns, column, width: width + 2 * MARGIN, height: trayTop + tray, trayTop };
}

/**
 * The curve of an edge, its middle and its length. One within a column bows out to the side.
 * @param {Spot} from
 * @param {Spot} to
 */
export function curve(from, to) {
  const heading = Math.sign(to.x - from.x);
  const [leave, enter] = heading ? [heading, -heading] : [1, 1];
  const [x1, x2] = [from.x + (leave * from.size) / 2, to.x + (enter * to.size) / 2];
  const pull = heading ? Math.abs(x2 - x1) / 2 : from.size * 0.25 + 4;
  const [c1, c2] = [x1 + leave * pull, x2 + enter * pull];
  return {
    d: `M${x1} ${from.y}C${c1} ${from.y} ${c2} ${to.y} ${x2} ${to.y}`,
    x: (x1 + 3 * c1 + 3 * c2 + x2) / 8,
    y: (from.y + to.y) / 2,
    length: Math.hypot(x2 - x1, to.y - from.y),
  };
}
