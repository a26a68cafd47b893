// Starts real Firefox and real WebKit through WebDriver. Run by itself, prints a program's path, or fails if there is none.
import { fileURLToPath } from "node:url";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { find, run } from "./programs.js";

const PROGRAMS = {
  // conda-forge's `firefox` is a link, and geckodriver wants the program itself.
  firefox: ["firefox-esr", "FirefoxApp/firefox", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
  geckodriver: ["geckodriver"],
  webkit: ["WebKitWebDriver"],
  xvfb: ["Xvfb"],
};
const START_MS = 60_000;

/** A home of its own, so that a browser shares no storage and leaves nothing behind. */
const homeIn = (folder) => ({ PATH: process.env.PATH, HOME: folder, TMPDIR: folder, LANG: "C.UTF-8" });

async function startDriver(keep, name, env, capabilities) {
  const port = await findFreePort("127.0.0.1");
  const url = `http://127.0.0.1:${port}`;
  const program = keep(run(find(...PROGRAMS[name]), ["--host=127.0.0.1", `--port=${port}`], env));
  await program.before(waitForServer(url, START_MS));
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
  await driver.getSession();
  return driver;
}

const firefox = (folder, keep) =>
  startDriver(keep, "geckodriver", homeIn(folder), {
    "moz:firefoxOptions": { binary: find(...PROGRAMS.firefox), args: ["-headless"] },
  });

async function webkit(folder, keep) {
  // WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number when it is ready.
  const screen = keep(run(find(...PROGRAMS.xvfb), ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]));
  const env = {
    ...homeIn(folder),
    DISPLAY: `:${await screen.before(screen.firstWords)}`,
    // Or GTK starts a bus that outlives the browser.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  // As in Safari, sound needs a gesture.
  const args = ["--automation", "--autoplay-policy=allow-without-sound"];
  return startDriver(keep, "webkit", env, { "webkitgtk:browserOptions": { args } });
}

/** Each gives the driver of a new browser whose files are in `folder`. It hands every program it runs to `keep`, for the caller to stop. */
export const ENGINES = { firefox, webkit };

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(find(...PROGRAMS[process.argv[2]]));
