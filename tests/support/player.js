import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** A person at one page, who finds things by role and name. */
export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.getByRole("grid", { name: "Board" });
    this.status = page.getByRole("status");
    this.detail = page.locator("#detail");
    this.sheet = page.getByRole("dialog");
    this.marks = page.locator("[data-mark]");
    this.line = page.locator("[data-line]");
  }

  async open(fragment = "") {
    await this.page.goto(fragment.includes("://") ? fragment : this.url + fragment);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("html[data-ready]").waitFor({ state: "attached" });
    return this;
  }

  /** Waits until the service worker has the release and, which it fetches afterwards, both files of the language's words. */
  async keptForOffline() {
    const isKept = () =>
      this.page.evaluate(async () => {
        const { languages } = JSON.parse(document.getElementById("setup").textContent);
        const { words } = languages.find(({ code }) => code === document.documentElement.lang);
        const kept = await Promise.all(words.map((file) => caches.match(file, { ignoreVary: true })));
        return navigator.serviceWorker.controller?.state === "activated" && kept.every(Boolean);
      });
    await expect.poll(isKept, { timeout: 60_000 }).toBe(true);
  }

  cell = (name) => this.page.locator(`[data-cell="${name}"]`);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  field = (name) => this.page.getByRole("textbox", { name, exact: true });

  /** Presses buttons in turn. */
  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Clicks cells, playable or not. */
  async play(moves) {
    for (const name of moves.split(" ")) await this.cell(name).click({ force: true });
  }

  /** Waits until the cell can be played. */
  async move(name) {
    await this.cell(name).click();
    await expect(this.cell(name)).toHaveAttribute("data-mark");
  }

  async type(field, text) {
    await this.field(field).fill(text);
    await this.field(field).press("Enter");
  }

  async choose(option) {
    await this.press("Menu");
    await this.page.getByRole("radio", { name: option }).check();
    await this.press("Close");
  }

  async pick(game) {
    await this.page.locator("#game").click();
    await this.sheet.getByRole("button", { name: new RegExp(`^${game}`) }).click();
  }

  async expectScore(x, o) {
    await expect(this.page.locator("[data-score]")).toHaveText([String(x), String(o)]);
  }

  /** The marks on the board, such as "a1:x b2:o". */
  async expectMarks(marks) {
    const read = () => this.marks.evaluateAll((cells) => cells.map(({ dataset }) => `${dataset.cell}:${dataset.mark}`).join(" "));
    await expect.poll(read).toBe(marks);
  }

  async expectAccessible() {
    // Loading axe costs more than running it, so a page keeps its copy.
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(readFileSync(AXE, "utf8"));
    const violations = await this.page.evaluate(async () => {
      const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
      const results = await window.axe.run({ runOnly, resultTypes: ["violations"] });
      return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`);
    });
    expect(violations).toEqual([]);
  }
}

export const X_WINS = "a1 a2 b1 b2 c1";
export const SECOND_WINS = "a1 a2 b1 b2 c3 c2";
export const DRAWN = "b2 a1 c1 a3 a2 c2 b1 b3 c3";
