// Times the page in Chromium: the first load on a slow connection, and how soon a tap is drawn,
// with an empty history and with ten thousand games in it.
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/chromium.js";
import { DRAWN, Player } from "../tests/support/player.js";
import { startServer } from "../tests/support/servers.js";

const RUNS = 5;
const SLOW = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const GAME = readFileSync(new URL("../crates/web/fixtures/game-1.json", import.meta.url), "utf8");

function instrument() {
  window.taps = [];
  addEventListener("noughts-ready", () => (window.playable = performance.now()));
  let start;
  addEventListener("click", () => (start = performance.now()), true);
  addEventListener("click", ({ target }) => {
    const work = performance.now() - start;
    requestAnimationFrame(() => window.taps.push({ work, drawn: Boolean(target.querySelector("svg")) }));
  });
}

function fillHistory([text, count]) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("noughts", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("games");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("games", "readwrite");
      for (let id = 0; id < count; id++) transaction.objectStore("games").put(text, String(id));
      transaction.oncomplete = () => resolve();
    };
  });
}

async function visit(browser, url, { games, fragment, moves }) {
  const context = await browser.newContext({ viewport: { width: 390, height: 760 }, serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(`${url}manifest.webmanifest`);
  await page.evaluate(fillHistory, [GAME, games]);
  await page.addInitScript(instrument);
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW);
  await (await new Player(page, url).open(fragment)).play(moves);
  await page.waitForFunction((count) => window.taps.length === count, moves.split(" ").length);
  const result = await page.evaluate(() => ({
    painted: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    playable: window.playable,
    taps: window.taps,
  }));
  await context.close();
  return result;
}

const median = (values) => Number(values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(1));

const cases = {
  classic: { games: 0, fragment: "", moves: DRAWN },
  "classic, 10,000 games stored": { games: 10_000, fragment: "", moves: DRAWN },
  gomoku: { games: 0, fragment: "#game=gomoku", moves: "h8 h9 i8 i9 g7 g9 j9 f9 e9" },
};
const [server, browser] = await Promise.all([startServer(), chromium.launch(launchOptions())]);
try {
  const table = {};
  for (const [name, setup] of Object.entries(cases)) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await visit(browser, server.url, setup));
    const taps = runs.flatMap((run) => run.taps);
    table[name] = {
      "board shown, ms": median(runs.map((run) => run.painted)),
      "playable, ms": median(runs.map((run) => run.playable)),
      "work per tap, ms": median(taps.map((tap) => tap.work)),
      "drawn in the next frame": `${taps.filter((tap) => tap.drawn).length} of ${taps.length}`,
    };
  }
  console.table(table);
  console.log(`Medians of ${RUNS} cold loads at 1.6 Mbit/s and 150 ms. Load average ${loadavg()[0].toFixed(1)}.`);
} finally {
  await Promise.all([server.stop(), browser.close()]);
}
