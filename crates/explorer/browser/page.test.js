import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { lineUp, marble, reads, url, visit } from "./session.js";

const board = (...rows) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;
const link = (text) =>
  `${url}#board=${text.trim().split("\n").slice(1).join("-").replaceAll("#", "x")}`;

/** Won by LDRU. */
const PAIR = board("######", "#..#O#", "#R..B#", "##..##", "######");
/** Won by UR, which dfs-visited misses. */
const DETOUR = board("######", "#B...#", "#...O#", "#R#.##", "######");

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Drags across cells of a board, each a row and a column. */
async function drag(page, selector, ...cells) {
  const points = await page.$eval(
    selector,
    (svg, cells) =>
      cells.map(([row, col]) =>
        new DOMPoint(col + 0.5, row + 0.5).matrixTransform(svg.getScreenCTM()).toJSON(),
      ),
    cells,
  );
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function counters(page, lane) {
  const entries = await page.$$eval(`#${lane} [data-counter]`, (all) =>
    all.map((counter) => [
      counter.dataset.counter,
      Number(counter.textContent.replaceAll(",", "")),
    ]),
  );
  return Object.fromEntries(entries);
}

function compared(text, strategy, limit) {
  const args = ["compare", "--json", "--strategy", strategy, "--limit", limit];
  const { expanded, generated, repeated, peak_frontier } = JSON.parse(marble(args, text));
  return { expanded, generated, repeated, peak_frontier };
}

test("keys, buttons and swipes play to a win", () =>
  visit(
    link(PAIR),
    async (page) => {
      await reads(page, "#status", "4 tilts still needed");
      await press(page, "ArrowLeft", "ArrowLeft");
      await reads(page, "#path", /^L$/);
      await reads(page, "#pair", "red (3, 2) and blue (3, 3)");
      await press(page, "h");
      await page.click(".hinted#tilt-down");
      await drag(page, "#play-board", [2, 1], [2, 4]);
      await reads(page, "#status", "1 tilt still needed");
      await press(page, "ArrowUp");
      await reads(page, "#status", "Won in 4 tilts, the fewest");
      await page.click("#undo");
      await reads(page, "#path", /^LDR$/);
      await press(page, "r", "ArrowUp");
      await reads(page, "#status", "Blue fell in");
    },
    { reducedMotion: "no-preference" },
  ));

test("pointing at a state shows it, and picking it moves the marker there", () =>
  visit(link(PAIR), async (page) => {
    await reads(page, "#graph-summary", "9 states");
    const blue = page.locator("#play-board .marble").last();
    await page.hover('#graph [data-state="1"] > rect');
    assert.equal(await blue.evaluate((marble) => marble.style.translate), "2.5px 2.5px");
    await page.mouse.move(0, 0);
    assert.equal(await blue.evaluate((marble) => marble.style.translate), "4.5px 2.5px");

    await page.focus("#graph");
    await press(page, "ArrowRight", "Enter");
    await reads(page, "#path", /^L$/);
    const [marker, state] = await Promise.all(
      [".marker", '[data-state="1"] > rect'].map((part) =>
        page.locator(`#graph ${part}`).boundingBox(),
      ),
    );
    assert.ok(Math.hypot(marker.x - state.x, marker.y - state.y) < 12);
  }));

test("edits change the answer and the link", () =>
  visit(`${link(PAIR)}&view=edit`, async (page) => {
    const holds = async (...rows) => assert.equal(await page.inputValue("#text"), board(...rows));
    await reads(page, "#answer", "Can be won in 4 tilts");
    await drag(page, "#edit-board", [2, 2], [2, 3], [2, 4]);
    await holds("######", "#..#O#", "#R##B#", "##..##", "######");
    await reads(page, "#answer", "Cannot be won");
    await drag(page, "#edit-board", [1, 4], [1, 3], [1, 2]);
    await holds("######", "#.O#.#", "#R##B#", "##..##", "######");
    await reads(page, "#answer", "Can be won in 2 tilts");

    await page.focus("#edit-board");
    await press(
      page,
      "ArrowUp",
      "ArrowLeft",
      "ArrowLeft",
      "ArrowLeft",
      "r",
      "ArrowRight",
      "ArrowRight",
      " ",
    );
    await holds("######", "#RO..#", "#.##B#", "##..##", "######");
    await page.fill("#cols", "5");
    await press(page, "Enter");
    await holds("#####", "#RO.#", "#.###", "##.B#", "#####");
    await page.waitForURL(/xxxxx-xRO\.x-x\.xxx-xx\.Bx/);
    await visit(page.url(), (shared) => reads(shared, "#answer", "Can be won in 1 tilt"));
  }));

test("pasted text is read, or its fault is shown as text", () =>
  visit(`${url}#view=edit`, async (page) => {
    await page.fill("#text", "3 7\n#######\n#RB<.O#\n#######\n<img src=x>");
    await reads(page, "#problem mark", "<");
    await page.fill("#text", marble(["generate", "--size", "41x41"]));
    await reads(page, "#problem", "the page has room for 40x40");
    await page.fill("#text", "```\r\n#####\r\n#brO#\r\n#####\r\n```");
    await reads(page, "#answer", "Cannot be won");
    assert.equal(await page.textContent("#problem"), "");
    await page.goto(`${url}#board=xxx-x<b>x`);
    await reads(page, "#problem", /./);
  }));

test("a large graph is drawn in part", () =>
  visit(
    link(marble(["generate", "--size", "30x30", "--walls", "20", "--seed", "1"])),
    async (page) => {
      await reads(page, "#graph-summary", "too many to draw whole");
      assert.ok((await page.locator("#graph .state").count()) <= 1000);
    },
  ));

test("the counters of every strategy end at those of marble compare", () =>
  visit(`${url}#view=race`, async (page) => {
    const text = await page.inputValue("#gallery");
    const names = await page.locator("#left option").allTextContents();
    const listed = marble(["strategies", "--json"]).trim().split("\n").map(JSON.parse);
    assert.deepEqual(
      [...names, "auto"],
      listed.map(({ name }) => name),
    );
    for (const name of names) {
      await lineUp(page, { left: name });
      await page.click("#last");
      await reads(page, "#left .caption", name === "dfs-visited" ? "Wrong: 7" : "Wins in 7 tilts");
      // Were it cut off, the counters would be the server's and not the replay's.
      assert.doesNotMatch(await page.textContent("#left .note"), /Cut off/);
      assert.deepEqual(await counters(page, "left"), compared(text, name, "10"), name);
    }
  }));

test("a race steps, plays and scrubs", () =>
  visit(`${link(DETOUR)}&view=race`, async (page) => {
    await reads(page, "#clock", "0 / ");
    await page.waitForURL(/xB\.\.\.x/);
    await lineUp(page, { left: "bfs-array", right: "dfs-visited" });
    await press(page, "ArrowRight", "ArrowRight");
    await reads(page, "#left .caption", "R leads to 1: new, so into the queue");
    await reads(page, "#right .frontiers", /^Stack210$/);
    await page.fill("#speed", "6");
    await page.click("#run");
    await reads(page, "#right .caption", /Wins in 7 tilts.*Wrong: 2 would do/);
    await page.fill("#scrubber", "1");
    await reads(page, "#right .caption", "Expands state 0");
    assert.equal((await counters(page, "right")).expanded, 1);
  }));

test("passes, both frontiers, a cut and a refusal are shown", () =>
  visit(`${url}#view=race&left=dfs-memo&right=bidirectional`, async (page) => {
    await lineUp(page, {});
    await page.click("#last");
    assert.equal(await page.locator("#left .pass").count(), 7);
    assert.equal(await page.locator("#right .meeting").count(), 1);
    await reads(page, "#right .frontiers", /Forward.*Backward/);
    await reads(page, "#right .tray", "78 states that the start cannot reach");

    await page.selectOption("#gallery", { label: "No way out" });
    await page.waitForFunction(() => document.title.startsWith("No way out"));
    await lineUp(page, { left: "bfs-naive" });
    await page.click("#last");
    await reads(page, "#left .note", "Cut off");
    const text = await page.inputValue("#gallery");
    assert.deepEqual(await counters(page, "left"), compared(text, "bfs-naive", "10"));
    await lineUp(page, { limit: "none" });
    await reads(page, "#left .caption", "bfs-naive needs a limit");
  }));

test("every view fits a phone", () =>
  visit(
    url,
    async (page) => {
      for (const view of ["play", "edit", "race"]) {
        await page.tap(`#to-${view}`);
        if (view === "race") await lineUp(page, {});
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
      }
    },
    { viewport: { width: 360, height: 720 }, hasTouch: true, colorScheme: "dark" },
  ));

test("an export plays and races from disk", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "marble-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const name = process.platform === "win32" ? "&amp;.txt" : "<!--<script>&amp;<img src=x>.txt";
  const [source, lesson] = [join(folder, name), join(folder, "lesson.html")];
  writeFileSync(source, DETOUR);
  marble(["explore", source, "--export", lesson]);

  await visit(
    pathToFileURL(lesson).href,
    async (page) => {
      assert.equal(await page.title(), `${name} · Marble Escape`);
      await reads(page, "#gallery", name);
      await press(page, "ArrowUp", "ArrowRight");
      await reads(page, "#status", "Won in 2 tilts");
      assert.equal(await page.locator("#graph .state").count(), 8);
      await page.click("#to-race");
      await lineUp(page, { left: "astar", right: "dfs-memo", limit: "none" });
      await page.click("#last");
      assert.deepEqual(await counters(page, "right"), compared(DETOUR, "dfs-memo", "none"));
    },
    { offline: true },
  );
});
