// Finds and runs the programs that Firefox and WebKit need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const TOOLS = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "noughts");

/** The first of `paths` that exists. Each is absolute, or is looked for in PATH and then where `scripts/setup` installs. */
export function find(...paths) {
  const installed = ["firefox", "geckodriver", "webkit", "xvfb"].map((name) => join(TOOLS, name, "bin"));
  const folders = [...process.env.PATH.split(delimiter), ...installed];
  const places = (path) => (path.startsWith("/") ? [path] : folders.map((folder) => join(folder, path)));
  const found = paths.flatMap(places).find(existsSync);
  if (!found) throw new Error(`${paths[0]} is missing; run scripts/setup tests`);
  return found;
}

/** Runs a program in a process group of its own, so that `stop` also ends whatever it started. */
export function run(path, args, env = process.env) {
  const child = spawn(path, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  const kill = (signal) => {
    try {
      process.kill(-child.pid, signal);
    } catch (error) {
      // macOS answers EPERM for a group whose members have all ended.
      if (!["ESRCH", "EPERM"].includes(error.code)) throw error;
    }
  };
  const abandon = () => kill("SIGKILL");
  process.once("exit", abandon);
  return {
    output: () => output,
    /** Settles as `promise` does, unless the program ends first. */
    before: (promise) => Promise.race([promise, exited.then(() => Promise.reject(new Error(`${path} ended:\n${output}`)))]),
    firstWords: once(child.stdout, "data").then(([text]) => text.trim()),
    async stop() {
      kill("SIGTERM");
      await exited;
      abandon();
      process.off("exit", abandon);
    },
  };
}
