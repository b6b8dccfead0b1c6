// A board as rows of text, and the edits that can be made to it. Each returns new rows.

/** @import { Cell } from "./types.js" */

export const PIECES = ["R", "B", "O"];

/** @param {string} text A board in the judge's format. */
export const rowsOf = (text) => text.trimEnd().split("\n").slice(1);

/** @param {string[]} rows */
export const textOf = (rows) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;

/**
 * @param {string[]} rows
 * @param {string} symbol
 * @returns {Cell[]} In reading order.
 */
export function cellsOf(rows, symbol) {
  return rows.flatMap((text, row) =>
    [...text].flatMap((found, col) => (found === symbol ? [/** @type {Cell} */ ([row, col])] : [])),
  );
}

/**
 * @param {string[]} rows
 * @param {Cell} cell
 */
export function isInside(rows, [row, col]) {
  return row > 0 && row < rows.length - 1 && col > 0 && col < rows[0].length - 1;
}

/**
 * Paints a wall or floor, or moves a piece. The border and the other pieces stay as they are.
 * @param {string[]} rows
 * @param {Cell} cell
 * @param {string} symbol
 */
export function put(rows, [row, col], symbol) {
  if (!isInside(rows, [row, col]) || PIECES.includes(rows[row][col])) return rows;
  const lifted = PIECES.includes(symbol) ? rows.map((text) => text.replace(symbol, ".")) : rows;
  return lifted.with(row, [...lifted[row]].with(col, symbol).join(""));
}

/**
 * Grows or crops the board at its bottom and right. A piece that is cropped moves to the last
 * free cell; if the three cannot fit, there is no result.
 * @param {string[]} rows
 * @param {number} height
 * @param {number} width
 */
export function resize(rows, height, width) {
  if ((height - 2) * (width - 2) < PIECES.length) return null;
  const wall = "#".repeat(width);
  const inner = Array.from({ length: height - 2 }, (_, row) => {
    const kept = rows.slice(1, -1)[row]?.slice(1, -1) ?? "";
    return `#${kept.padEnd(width - 2, ".").slice(0, width - 2)}#`;
  });
  let resized = [wall, ...inner, wall];
  for (const piece of PIECES.filter((piece) => !inner.join().includes(piece))) {
    const free = [...cellsOf(resized, "#"), ...cellsOf(resized, ".")];
    resized = put(resized, free.filter((cell) => isInside(resized, cell)).reverse()[0], piece);
  }
  return resized;
}
