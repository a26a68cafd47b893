// Finds a Chromium. Run by itself, prints the path, or fails if there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

/** Resolves to this computer, but is not a secure context, like an address on a home network. */
export const PLAIN_HOST = "noughts.test";

function findChromium() {
  // The headless shell comes first: the full browser also builds a window for every test.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return [
    process.env.CHROMIUM,
    ...names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
});

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const path = findChromium();
  if (path) console.log(path);
  else process.exitCode = 1;
}
