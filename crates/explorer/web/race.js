// The race: two lanes, and the one clock that drives them.

/** @import { Graph } from "./types.js" */
import { recall, remember } from "./address.js";
import { find, isSpokenFor, say } from "./dom.js";
import { GraphView } from "./graph.js";
import { Lane } from "./lane.js";
import { latest, setup, traceOf } from "./source.js";

/** Steps a second, for each notch of the slider. */
const SPEEDS = [1, 2, 4, 8, 15, 40, 100, 400, 2000];
const LIMITS = [...Array.from({ length: 16 }, (_, n) => n + 1), 20, 30, 50, 100].map(String);
const USUAL = { left: "bfs-array", right: "dfs-visited", limit: setup.limit };

/** @type {HTMLInputElement[]} */
const [scrubber, speed] = [find("#scrubber"), find("#speed")];
/** @type {HTMLTemplateElement} */
const template = find("#lane");
const tracks = [find("#left"), find("#right")].map((element) => {
  element.append(template.content.cloneNode(true));
  return { element, view: new GraphView(find(".graph", element)) };
});
/** @type {Record<keyof typeof USUAL, HTMLSelectElement>} */
const menus = { left: find("#left select"), right: find("#right select"), limit: find("#limit") };

let graph = setup.graph;
/** @type {Lane[]} */
let lanes = [];
/** In steps. While the race plays it has a fraction. */
let clock = 0;
/** The animation frame that is awaited, while the race plays. */
let frame = 0;

/**
 * Lines up the strategies that the address names.
 * @param {Graph} next
 */
export function start(next) {
  graph = next;
  const names = setup.strategies.map(({ name }) => name);
  const asked = recall("limit")?.match(/^\d{1,9}$/) ?? [];
  const served = [...new Set([...LIMITS, ...asked, setup.limit, "none"])];
  const limits = setup.traces ? Object.keys(setup.traces) : served;
  for (const key of /** @type {const} */ (["left", "right", "limit"])) {
    const choices = key === "limit" ? limits : names;
    menus[key].replaceChildren(...choices.map((choice) => new Option(choice)));
    menus[key].value = choices.find((choice) => choice === recall(key)) ?? USUAL[key];
  }
  lineUp();
}

function lineUp() {
  pause();
  find("#race").ariaBusy = "true";
  fetchLanes(graph);
}

const fetchLanes = latest(async (/** @type {Graph} */ graph, stale) => {
  const limit = menus.limit.value;
  const runs = await Promise.all(
    [menus.left, menus.right].map(async ({ selectedIndex }) => {
      const strategy = setup.strategies[selectedIndex];
      return { graph, strategy, limit, trace: await traceOf(graph, strategy.name, limit) };
    }),
  );
  if (stale()) return;
  lanes = tracks.map(({ element, view }, index) => new Lane(element, view, runs[index]));
  scrubber.max = `${end()}`;
  find("#race").ariaBusy = "false";
  seek(0);
});

const end = () => Math.max(0, ...lanes.map((lane) => lane.last));

/** @param {number} time */
function seek(time) {
  clock = Math.min(Math.max(time, 0), end());
  const step = Math.floor(clock);
  scrubber.valueAsNumber = step;
  say(find("#clock"), `${step.toLocaleString("en")} / ${end().toLocaleString("en")}`);
  for (const lane of lanes) lane.show(step);
}

/** @param {boolean} running A screen reader follows single steps, but could not keep up with a run. */
function showRunning(running) {
  say(find("#run"), running ? "Pause" : "Play");
  for (const { element } of tracks) find(".story", element).ariaLive = running ? "off" : "polite";
}

export function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  showRunning(false);
}

function play() {
  if (clock === end()) seek(0);
  showRunning(true);
  let before = performance.now();
  frame = requestAnimationFrame(function tick() {
    const now = performance.now();
    const time = clock + (SPEEDS[speed.valueAsNumber] * Math.min(now - before, 250)) / 1000;
    before = now;
    if (Math.floor(time) > clock) seek(time);
    else clock = time;
    if (clock < end()) frame = requestAnimationFrame(tick);
    else pause();
  });
}

const toggle = () => (frame ? pause() : play());

/** @param {number} step */
function jump(step) {
  pause();
  seek(Math.floor(step));
}

const back = () => jump(clock - 1);
const forward = () => jump(clock + 1);
const showSpeed = () => say(find("#pace"), `${SPEEDS[speed.valueAsNumber]}/s`);

for (const [key, menu] of Object.entries(menus)) {
  menu.onchange = () => {
    remember({ [key]: menu.value });
    lineUp();
  };
}
find("#run").onclick = toggle;
find("#first").onclick = () => jump(0);
find("#back").onclick = back;
find("#forward").onclick = forward;
find("#last").onclick = () => jump(end());
scrubber.oninput = () => jump(scrubber.valueAsNumber);
speed.max = `${SPEEDS.length - 1}`;
speed.oninput = showSpeed;
showSpeed();

addEventListener("keydown", (event) => {
  if (document.body.dataset.view !== "race" || isSpokenFor(event)) return;
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  const action = { " ": toggle, ArrowLeft: back, ArrowRight: forward }[event.key];
  if (!action || pressesButton) return;
  event.preventDefault();
  action();
});
