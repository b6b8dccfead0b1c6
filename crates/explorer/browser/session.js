// A real `marble explore` and a real Chromium, shared by the tests of one file.
// MARBLE and CHROMIUM name the two programs; `cargo test` sets both.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";

const { MARBLE, CHROMIUM } = process.env;

const server = spawn(MARBLE, ["explore", "--port", "0", "--no-open"]);
process.on("exit", () => server.kill());
export const [url] = await once(createInterface(server.stdout), "line");

const browser = await chromium.launch({
  executablePath: CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  server.kill();
  await browser.close();
});

/** What `marble` prints. */
export const marble = (args, input) =>
  execFileSync(MARBLE, args, { input, encoding: "utf8", stdio: "pipe" });

/** Runs `check` on a new page, which must log no error and ask no other place for anything. */
export async function visit(address, check, options = {}) {
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce", ...options });
  const home = address.startsWith("file:") ? address : url;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(home) || faults.push(request.url()));
  try {
    await page.goto(address);
    await check(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/** Waits until the element is on show and has the text. */
export async function reads(page, selector, text) {
  const element = page.locator(selector);
  await element
    .filter({ hasText: text })
    .waitFor()
    .catch(async () =>
      assert.fail(`${selector} reads "${await element.textContent()}", not "${text}"`),
    );
}

/** Picks from the race's menus, and waits for the traces. */
export async function lineUp(page, choices) {
  for (const [id, choice] of Object.entries(choices)) {
    await page.selectOption(id === "limit" ? "#limit" : `#${id} select`, choice);
  }
  await page.waitForSelector("#race[aria-busy=false]");
}
