// Where graphs and traces come from: the server, or in an export the file itself.

/** @import { Graph, Setup, Trace } from "./types.js" */
import { find } from "./dom.js";

/** @type {Setup} */
export const setup = JSON.parse(find("#setup").textContent);

/**
 * @param {string} path
 * @param {string} body
 */
async function post(path, body) {
  const response = await fetch(path, { method: "POST", body }).catch(() => {
    throw new Error("the server does not answer: is `marble explore` still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * The graph of a board in any form that the reader accepts, or what is wrong with it.
 * @param {string} text
 * @returns {Promise<Graph | {problem: string, place?: {line: string, column: number}}>}
 */
export function graphOf(text) {
  return post("graph", text).catch((error) => ({ problem: error.message }));
}

/**
 * @param {Graph} graph
 * @param {string} strategy
 * @param {string} limit
 * @returns {Promise<Trace>}
 */
export async function traceOf(graph, strategy, limit) {
  if (setup.traces) return setup.traces[limit][strategy];
  return post("trace", JSON.stringify({ board: graph.text, strategy, limit })).catch((error) => ({
    events: [],
    strays: [],
    cut: false,
    totals: { expanded: 0, generated: 0, repeated: 0, peak_frontier: 0 },
    outcome: { status: "refused", why: error.message },
  }));
}

/**
 * Wraps a job so that it runs once at a time. Of the calls made meanwhile only the last runs, and
 * the job can ask whether such a call has made it `stale`.
 * @template T
 * @param {(input: T, stale: () => boolean) => Promise<void>} job
 * @returns {(input: T) => Promise<void>}
 */
export function latest(job) {
  let calls = 0;
  let queue = Promise.resolve();
  return (input) => {
    const call = ++calls;
    const stale = () => call < calls;
    return (queue = queue.then(() => (stale() ? undefined : job(input, stale))).catch(reportError));
  };
}
