// The judge's page. It runs code only when the user asks, and never takes code from its address.

/** @import { Name } from "../locale.js" */
/** @import { Draft, Report, SourceFile } from "./types.js" */
import { find, say } from "../explore/dom.js";
import { message } from "../locale.js";
import { load, store } from "../explore/stored.js";
import "../top.js";
import * as editor from "./editor.js";
import { judge } from "./judging.js";
import { languageOfFile, languageOfText, LANGUAGES, startFirst } from "./languages.js";
import * as report from "./report.js";

/** Far more than any solution, and far less than the browser will store. */
const MAX_FILE_BYTES = 256 << 10;

/** @type {HTMLSelectElement} */
const problem = find("#problem");
/** @type {HTMLSelectElement} */
const language = find("#language");
/** @type {HTMLInputElement} */
const picker = find("#picker");
/** @type {HTMLProgressElement} */
const progress = find("#progress");

/** @type {AbortController | null} Stops the judging that is going on. */
let running = null;
/** @type {{draft: Draft, report: Report} | null} */
let judged = null;
/** @type {[Name, ...unknown[]] | null} */
let status = null;

/** @returns {Draft} */
function draft() {
  const files = editor.read();
  if (files.length === 1) files[0].name = LANGUAGES[language.value].file;
  return { problem: problem.value, language: language.value, files };
}

function draw() {
  const { runner, file } = LANGUAGES[language.value];
  const isOutdated = judged && JSON.stringify(judged.draft) !== JSON.stringify(draft());
  say(find("#status"), status ? message(...status) : isOutdated ? message("outdated") : "");
  say(find("#submit"), message(running ? "stop" : "submit"));
  say(find("#command"), `marble judge ${file} --problem ${problem.value}`);
  find("#submit").toggleAttribute("disabled", !runner && !running);
  find("#compiled").hidden = Boolean(runner);
  find("#how").hidden = Boolean(!runner || judged || running);
  find("#report").hidden = !runner;
  progress.hidden = !running;
}

/** @param {NonNullable<typeof status>} words */
function tell(...words) {
  status = words;
  draw();
}

function changed() {
  if (!running) status = null;
  if (!store("draft", draft())) status = ["notSaved"];
  draw();
}

/** @type {(name: string, files: SourceFile[]) => void} */
function replace(name, files) {
  language.value = name;
  editor.show(files);
  changed();
}

async function submit() {
  const [sent, { runner }] = [draft(), LANGUAGES[language.value]];
  if (!runner || running) return;
  if (!sent.files[0].text.trim()) return tell("noCode");
  const { signal } = (running = new AbortController());
  judged = null;
  report.show(null);
  progress.removeAttribute("value");
  tell(sent.language === "Python" && !runner.isLoaded ? "loadingPython" : "loading");
  find("#result").scrollIntoView({ block: "nearest" });
  try {
    const result = await judge(sent, runner, signal, ({ stage, done, total }) => {
      if (stage === "testing") progress.value = done / total;
      else progress.removeAttribute("value");
      tell(stage, done + 1, total);
    });
    [judged, status] = [{ draft: sent, report: result }, null];
    report.show(result);
  } catch (error) {
    status = signal.aborted ? ["stopped"] : ["failed", /** @type {Error} */ (error).message];
  }
  running = null;
  draw();
  find("#result").scrollIntoView({ block: "nearest" });
}

/**
 * Unlike `file.text()`, a FileReader knows the UTF-16 that Windows may save.
 * @param {File} file
 * @returns {Promise<SourceFile>}
 */
function readFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, text: `${reader.result}` });
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {File[]} chosen */
async function open(chosen) {
  const name = languageOfFile(chosen[0].name);
  const odd = chosen.find((file) => !languageOfFile(file.name));
  const large = chosen.find((file) => file.size > MAX_FILE_BYTES);
  if (odd || !name) return tell("notSource", odd?.name);
  if (large) return tell("tooLarge", large.name);
  const files = startFirst(await Promise.all(chosen.map(readFile)));
  if (files) replace(name, files);
  else tell("unclearStart");
}

/** @param {string} name Of a language. */
async function starter(name) {
  const { file, starter } = LANGUAGES[name];
  const response = await fetch(`../learn/files/${starter}`);
  if (!response.ok) throw new Error(`${starter}: ${response.status}`);
  return [{ name: file, text: await response.text() }];
}

/** @param {Error} error */
const complain = (error) => tell("failed", error.message);

/** Whether the code is the user's own. If it is not, a change of language brings its starter. */
let isOwn = false;

function useStarter() {
  const name = language.value;
  isOwn = false;
  starter(name).then((files) => isOwn || replace(name, files), complain);
}

/** @param {FileList | null | undefined} list */
function take(list) {
  if (!list?.length) return;
  isOwn = true;
  open([...list]).catch(complain);
}

function followLink() {
  const wanted = new URLSearchParams(location.hash.slice(1)).get("problem");
  if ([...problem.options].some(({ value }) => value === wanted)) problem.value = `${wanted}`;
  // Or a reload would undo a later choice.
  if (wanted) history.replaceState(null, "", location.pathname + location.search);
  changed();
}

language.append(...Object.keys(LANGUAGES).map((name) => new Option(name)));
/** @type {Draft | null} */
const saved = load("draft");
if (saved) [problem.value, language.value, isOwn] = [saved.problem, saved.language, true];
editor.show(saved?.files ?? [{ name: "", text: "" }]);
if (!editor.read()[0].text) useStarter();
followLink();

find("#code").addEventListener("input", ({ inputType }) => {
  const [{ text }, ...others] = editor.read();
  const pasted = inputType === "insertFromPaste" && !others.length && languageOfText(text);
  if (pasted) language.value = pasted;
  isOwn = true;
  changed();
});
problem.onchange = changed;
language.onchange = () => (isOwn ? changed() : useStarter());
picker.onchange = () => (take(picker.files), (picker.value = ""));
find("#open").onclick = () => picker.click();
find("#starter").onclick = () => (!isOwn || confirm(message("replaceDraft"))) && useStarter();
find("#submit").onclick = () => (running ? running.abort() : submit());

addEventListener("hashchange", followLink);
addEventListener("translated", () => (report.show(judged?.report ?? null), draw()));
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) submit();
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  take(event.dataTransfer?.files);
});
