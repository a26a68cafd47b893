// The real program, and the things that can stand between it and a browser. All on loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const PROGRAM = process.env.NOUGHTS ?? fileURLToPath(new URL("../../target/quick/noughts", import.meta.url));

export const noughts = (...args) => execFileSync(PROGRAM, args, { encoding: "utf8" });

/** `noughts serve` on a free port, with a database of its own and none of the user's settings. */
export async function startServer(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "noughts-"));
  let child;
  const start = (port) =>
    new Promise((resolve, reject) => {
      const args = ["serve", "--no-open", "--db", join(folder, "rooms.db"), ...(flags.includes("--port") ? [] : ["--port", port]), ...flags];
      child = spawn(PROGRAM, args, { stdio: ["ignore", "pipe", "ignore"], env: {} });
      child.once("error", reject).once("exit", (code) => reject(new Error(`noughts serve exited with ${code}`)));
      child.stdout.once("data", (text) => resolve(/http:\S+/.exec(text)[0]));
    });
  const kill = async () => {
    if (child.exitCode === null && child.signalCode === null && child.kill("SIGKILL")) await once(child, "exit");
  };
  const url = await start("0");
  return {
    url,
    kill,
    signal: (name) => child.kill(name),
    restart: () => start(new URL(url).port),
    async stop() {
      await kill();
      rmSync(folder, { recursive: true });
    },
  };
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** One player's connection to the server at `url`, which a test can cut, or leave open but dead. */
export async function startLine(url) {
  const sockets = new Set();
  let up = true;
  const server = createServer((near) => {
    if (!up) return near.destroy();
    const far = connect(new URL(url).port, "127.0.0.1");
    for (const [from, to] of [[near, far], [far, near]]) {
      sockets.add(from);
      from.on("error", () => {}).on("close", () => to.destroy()).pipe(to);
    }
  });
  const cut = () => {
    up = false;
    sockets.forEach((socket) => socket.destroy());
  };
  return {
    url: await listen(server),
    cut,
    freeze: () => sockets.forEach((socket) => socket.unpipe()),
    restore: () => (up = true),
    stop() {
      cut();
      server.close();
    },
  };
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/** A plain static host for `folder`. */
export async function startStaticHost(folder) {
  const server = createHttpServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  return { url: await listen(server), stop: () => server.close().closeAllConnections() };
}
