// The shapes of a board, at one unit a cell. Red is always a disc, and blue a diamond.

/** @import { Cell, Pair } from "./types.js" */
import { find, svg } from "./dom.js";
import { cellsOf } from "./draft.js";

/**
 * The walls as one path. Each is a small square that reaches out to its neighbours; a thick
 * round stroke then fills the cells and softens the outer corners.
 * @param {string[]} rows
 */
export function wallPath(rows) {
  const squares = cellsOf(rows, "#").map(([row, col]) => {
    const width = rows[row][col + 1] === "#" ? 1.7 : 0.7;
    const height = rows[row + 1]?.[col] === "#" ? 1.7 : 0.7;
    const corner = `M${col + 0.15} ${row + 0.15}`;
    return `${corner}h${width}v.7h-${width}z${corner}h.7v${height}h-.7z`;
  });
  return squares.join("");
}

/** @param {Cell} cell */
export const centre = ([row, col]) => `translate(${col + 0.5} ${row + 0.5})`;

/** @param {number} reach From the centre to a corner. */
export const diamond = (reach) => `M0 ${-reach}L${reach} 0L0 ${reach}L${-reach} 0z`;

let viewBox = "";

/**
 * Sets the board that all thumbnails show.
 * @param {string[]} rows
 */
export function setScenery(rows) {
  const [height, width] = [rows.length - 2, rows[0].length - 2];
  const inner = cellsOf(rows, "#").filter(([r, c]) => r && c && r <= height && c <= width);
  const walls = inner.map(([row, col]) => `M${col} ${row}h1v1h-1z`).join("");
  // A thumbnail is square, so this shows only where a board that is not leaves room.
  const frame = `M-99-99h299v299h-299zM.85 .85v${height + 0.3}h${width + 0.3}V.85z`;
  viewBox = `.9 .9 ${width + 0.2} ${height + 0.2}`;
  find("#scenery").replaceChildren(
    svg("path", { class: "thumb-walls", d: frame + walls }),
    svg("circle", { class: "thumb-hole", r: 0.3, transform: centre(cellsOf(rows, "O")[0]) }),
  );
}

/**
 * A small picture of a state: the whole board, with both marbles on it.
 * @param {Pair} pair
 * @param {import("./dom.js").Attributes} place
 */
export function thumbnail({ red, blue }, place = {}) {
  return svg(
    "svg",
    { viewBox, "aria-hidden": "true", ...place },
    svg("use", { href: "#scenery" }),
    svg("circle", { class: "red", r: 0.5, transform: centre(red) }),
    svg("path", { class: "blue", d: diamond(0.62), transform: centre(blue) }),
  );
}
