// The state graph on screen. The game and the race each paint their own scene on it.

/** @import { Graph, Pair } from "./types.js" */
/** @import { Spot } from "./layout.js" */
import { say, svg } from "./dom.js";
import { curve } from "./layout.js";
import { drawGraph, square } from "./picture.js";
import { TILTS } from "./tilts.js";

/** Pixels: a shorter arrow has no room for its letter. */
const LEAST_LETTERED = 24;

/**
 * @typedef {object} Scene
 * @property {(state: number) => string} look Classes, from graph.css.
 * @property {(state: number) => string} [badge]
 * @property {number | null} marker
 * @property {number[]} route States to join with a bold line.
 * @property {[from: number, letter: string, to: number][]} arrows
 */

export class GraphView {
  /** @type {(state: number | null) => void} Told what the pointer, or the keyboard, is on. */
  onPoint = () => {};
  /** @type {(state: number) => void} Told of a click, or of Enter. */
  onPick = () => {};

  /** @type {{graph: Graph, strays: Pair[]} | undefined} */
  #subject;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {ReturnType<typeof drawGraph>["states"]} */
  #drawn = new Map();
  /** @type {number | null} */
  pointed = null;
  #route = svg("path", { class: "route" });
  #arrows = svg("g", { class: "arrows" });
  #marker = svg("rect", { class: "marker" });

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    new ResizeObserver(() => requestAnimationFrame(() => this.#draw())).observe(element);
    // A click must not take the focus, or the arrow keys would stop tilting the board.
    element.onmousedown = (event) => event.target !== element && event.preventDefault();
    element.onblur = () => this.#point(null);
    element.onkeydown = (event) => this.#press(event);
  }

  /**
   * @param {Graph} graph
   * @param {Pair[]} strays
   */
  load(graph, strays = []) {
    [this.#subject, this.#scene, this.pointed] = [{ graph, strays }, undefined, null];
    this.#draw();
  }

  /** @param {Scene} scene */
  paint(scene) {
    const moved = scene.marker !== this.#scene?.marker;
    this.#scene = scene;
    for (const [state, { element, badge }] of this.#drawn) {
      const look = `state ${scene.look(state)} ${state === this.pointed ? "pointed" : ""}`;
      if (element.getAttribute("class") !== look) element.setAttribute("class", look);
      say(badge, scene.badge?.(state) ?? "");
    }
    const legs = scene.route.slice(1).map((to, index) => this.#curve(scene.route[index], to)?.d);
    this.#route.setAttribute("d", legs.join(""));
    this.#arrows.replaceChildren(
      ...scene.arrows.flatMap(([from, letter, to]) => {
        const edge = this.#curve(from, to);
        if (!edge) return [];
        const { d, x, y, length } = edge;
        return [svg("path", { d }), svg("text", { x, y }, length < LEAST_LETTERED ? "" : letter)];
      }),
    );
    const spot = this.#drawn.get(scene.marker ?? -1);
    this.#marker.style.display = spot ? "" : "none";
    if (!spot) return;
    this.#marker.style.translate = `${spot.x}px ${spot.y}px`;
    this.#marker.style.scale = `${(spot.size + 9) / ((this.#drawn.get(0)?.size ?? 0) + 9)}`;
    if (moved) this.#reveal(spot);
  }

  #draw() {
    const room = { width: this.element.clientWidth - 1, height: this.element.clientHeight - 1 };
    this.#drawn.clear();
    if (!this.#subject || room.width < 1) return;
    const { picture, states } = drawGraph(this.#subject.graph, this.#subject.strays, room);
    this.#drawn = states;
    for (const [state, { element }] of states) {
      element.onpointerenter = () => this.#point(state);
      element.onpointerleave = (event) => event.pointerType === "mouse" && this.#point(null);
      element.onclick = () => this.onPick(state);
    }
    this.#marker = svg("rect", { class: "marker", ...square((states.get(0)?.size ?? 0) + 9) });
    const elements = [...states.values()].map(({ element }) => element);
    picture.append(this.#route, this.#marker, ...elements, this.#arrows);
    this.element.replaceChildren(picture);
    if (this.#scene) this.paint(this.#scene);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #curve(from, to) {
    const [start, end] = [this.#drawn.get(from), this.#drawn.get(to)];
    return start && end && curve(start, end);
  }

  /** @param {number | null} state */
  #point(state) {
    if (state === this.pointed) return;
    this.pointed = state;
    this.onPoint(state);
  }

  /**
   * The arrow keys point at the nearest state that way, and Enter picks it.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    if (event.key === "Enter" && this.pointed !== null) this.onPick(this.pointed);
    const way = TILTS.find(({ key }) => key === event.key);
    const from = this.#drawn.get(this.pointed ?? this.#scene?.marker ?? 0) ?? this.#drawn.get(0);
    if (!way || !from || event.altKey) return;
    event.preventDefault();
    const cost = (/** @type {Spot} */ { x, y }) => Math.abs(x - from.x) * 9 + Math.abs(y - from.y);
    const [nearest] = [...this.#drawn]
      .filter(([, { x, y }]) => (x - from.x) * way.right + (y - from.y) * way.down > 0)
      .sort(([, a], [, b]) => cost(a) - cost(b));
    if (!nearest) return;
    this.#point(nearest[0]);
    this.#reveal(nearest[1]);
  }

  /**
   * Scrolls the graph, and never the page, to bring a spot into view.
   * @param {Spot} spot
   */
  #reveal({ x, y }) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    if (x < scrollLeft || x > scrollLeft + clientWidth)
      this.element.scrollLeft = x - clientWidth / 2;
    if (y < scrollTop || y > scrollTop + clientHeight)
      this.element.scrollTop = y - clientHeight / 2;
  }
}
