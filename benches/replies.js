// Times the best level's replies over whole games of Four in a row, in the page's own worker in Chromium.
// Each game has a new worker, so its first reply includes loading the solver. It fails if a game that
// the best level starts is not won.
//
//     NOUGHTS=target/release/noughts node benches/replies.js [GAMES_FOR_EACH_OPPONENT]
import { loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/chromium.js";
import { startServer } from "../tests/support/servers.js";

const GAMES = Number(process.argv[2] ?? 10);
const OPPONENTS = ["1", "easy", "medium", "hard", "best"];

/** Runs in the page. Returns the record, and the milliseconds of each move by the side that plays `first` or second. */
async function play({ script, opponent, first }) {
  const text = (words) => {
    const { length } = words;
    return [...(length < 128 ? [length] : [128 + (length % 128), length >> 7]), ...new TextEncoder().encode(words)];
  };
  // In postcard's format: request 0, the record, `Question::Move`, the level, and no move to avoid.
  const ask = (worker, record, level) =>
    new Promise((resolve, reject) => {
      worker.addEventListener("message", ({ data }) => resolve(data && new TextDecoder().decode(data.slice(3))), { once: true });
      worker.addEventListener("error", reject);
      worker.postMessage(Uint8Array.from([0, ...text(record), 0, ...text(level), 0]), []);
    });
  const [timed, other, times] = [new Worker(script), new Worker(script), []];
  let record = "four";
  for (let isTimed = first; ; isTimed = !isTimed) {
    const start = performance.now();
    const cell = await (isTimed ? ask(timed, record, "best") : ask(other, record, opponent));
    if (!cell) break;
    if (isTimed) times.push({ ms: performance.now() - start, record });
    record += ` ${cell}`;
  }
  for (const worker of [timed, other]) worker.terminate();
  return { record, times };
}

function summary(times) {
  const sorted = times.map(({ ms }) => ms).toSorted((a, b) => a - b);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  const quick = (100 * sorted.filter((ms) => ms <= 1000).length) / sorted.length;
  return { replies: sorted.length, "median, ms": at(0.5), "95%, ms": at(0.95), "slowest, ms": at(1), "% within 1 s": Number(quick.toFixed(1)) };
}

const [server, browser] = await Promise.all([startServer(), chromium.launch(launchOptions())]);
try {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await page.goto(`${server.url}manifest.webmanifest`);
  const [script] = (await (await fetch(`${server.url}service-worker.js`)).text()).match(/\bworker\.\w+\.js/);
  const times = Object.fromEntries(OPPONENTS.map((opponent) => [`against ${opponent}`, []]));
  for (const opponent of OPPONENTS) {
    for (let game = 0; game < GAMES; game++) {
      const first = game % 2 === 0;
      const played = await page.evaluate(play, { script, opponent, first });
      const moves = played.record.split(" ").length - 1;
      // A game that ends on an odd move was won by the side that started.
      if (moves < 7 || (first && moves % 2 === 0)) throw new Error(`the best level failed in “${played.record}”`);
      times[`against ${opponent}`].push(...played.times);
    }
  }
  const all = Object.values(times).flat();
  console.table(Object.fromEntries(Object.entries({ ...times, all }).map(([name, each]) => [name, summary(each)])));
  console.log(`The slowest was after “${all.reduce((a, b) => (b.ms > a.ms ? b : a)).record}”. Load average ${loadavg()[0].toFixed(1)}.`);
} finally {
  await Promise.all([server.stop(), browser.close()]);
}
