// Runs the tasks of `noughts bench` natively and in the worker's WebAssembly, turn about, and
// fails if their fingerprints differ.
//
//     node benches/engine.js target/release/noughts [ROUNDS]

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const [noughts, rounds = "5"] = process.argv.slice(2);
if (!noughts || !(Number(rounds) >= 1)) {
  console.error("usage: node benches/engine.js PATH_TO_NOUGHTS [ROUNDS]");
  process.exit(2);
}

/** The worker that the program ships, with every part loaded. */
async function loadWorker() {
  const folder = mkdtempSync(join(tmpdir(), "noughts-bench-"));
  try {
    execFileSync(noughts, ["export", folder]);
    const read = (name) => readFileSync(join(folder, name));
    const script = read(readdirSync(folder).find((name) => /^worker\..*\.js$/.test(name)));
    const run = new Function("fetch", "onmessage", `${script}; return [started, wasm_bindgen.bench];`);
    const [started, bench] = run(async (name) => new Response(read(name), { headers: { "content-type": "application/wasm" } }));
    const { memory } = await started;
    // There is no such task, but asking for it loads the parts.
    await bench(-1);
    return { bench, memory };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const worker = await loadWorker();
const fastest = {};
for (let round = 0; round < Number(rounds); round++) {
  const lines = execFileSync(noughts, ["bench", "--json"], { encoding: "utf8" }).trim().split("\n");
  for (const [index, { task, count, seconds, fingerprint }] of lines.map((line) => JSON.parse(line)).entries()) {
    const start = performance.now();
    const found = (await worker.bench(index)).toString(16).padStart(8, "0");
    const wasm = (performance.now() - start) / 1000;
    if (found !== fingerprint) {
      console.error(`${task}: the fingerprint is ${fingerprint} natively but ${found} in WebAssembly`);
      process.exit(1);
    }
    const before = fastest[task] ?? { native: Infinity, wasm: Infinity };
    fastest[task] = { count, fingerprint, native: Math.min(before.native, seconds), wasm: Math.min(before.wasm, wasm) };
  }
}

const row = ({ count, fingerprint, native, wasm }) => ({
  fingerprint,
  "native a second": Math.round(count / native),
  "WebAssembly a second": Math.round(count / wasm),
  "times as long": Number((wasm / native).toFixed(2)),
});
console.table(Object.fromEntries(Object.entries(fastest).map(([task, times]) => [task, row(times)])));
console.log(`WebAssembly memory: ${Math.ceil(worker.memory.buffer.byteLength / 2 ** 20)} MiB`);
