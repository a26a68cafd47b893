// Runs axe in a page. Each check gives its violations as sentences.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Pages that load axe with every document. Chromium then compiles it only once. */
const armed = new WeakSet();

async function run(page, runOnly) {
  if (!armed.has(page)) {
    armed.add(page);
    await Promise.all([page.addInitScript(SOURCE), page.evaluate(SOURCE)]);
  }
  return page.evaluate(async (rules) => {
    const { violations } = await window.axe.run({ runOnly: rules, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`);
  }, runOnly);
}

export const violations = (page) => run(page, EVERY_RULE);

/** Leaves the page in `theme`, which is a value of `data-theme`. */
export async function poorContrasts(page, theme) {
  await page.evaluate((key) => (document.documentElement.dataset.theme = key), theme);
  return run(page, ["color-contrast"]);
}
