// Every test gets the real server, and fails on any console error that it has not said to expect.
/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from the pattern. */
import { test as base, expect } from "@playwright/test";
import { PhonePlayer } from "./phone.js";
import { Player } from "./player.js";
import { startServer } from "./servers.js";

/** What the browser itself logs when a test takes the network away. */
export const NETWORK_ERRORS = /net::ERR_|WebSocket connection/;

/** Runs in the page, which then writes its notes as usual, but to a context that never plays them. */
function unplugSpeaker() {
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super({ length: 1, sampleRate: 44_100 });
    }

    async resume() {}
  };
}

const playerAt = (page, url, hasTouch) => new (hasTouch ? PhonePlayer : Player)(page, url);

export const test = base.extend({
  expectedErrors: [null, { option: true }],
  // An open speaker costs each page a twentieth of a core, so a test asks for one.
  speaker: [false, { option: true }],

  server: [
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /** Starts something that has a `stop`, and stops it after the test. */
  own: async ({}, use) => {
    const started = [];
    await use(async (starting) => started[started.push(await starting) - 1]);
    for (const thing of started) await thing.stop();
  },

  /** Every context of a test goes through this. */
  prepare: async ({ expectedErrors, speaker }, use) => {
    const errors = [];
    await use(async (context) => {
      if (!speaker) await context.addInitScript(unplugSpeaker);
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
    });
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },

  /** A player whose page is not open yet. */
  visitor: async ({ page, server, prepare, hasTouch }, use) => {
    await prepare(page.context());
    await use(playerAt(page, server.url, hasTouch));
  },

  player: async ({ visitor }, use) => use(await visitor.open()),

  /** Opens an address on another device. */
  device: async ({ browser, prepare, viewport, hasTouch }, use) => {
    const contexts = [];
    await use(async (url) => {
      const context = await browser.newContext({ viewport });
      contexts.push(context);
      await prepare(context);
      return playerAt(await context.newPage(), url.split("#")[0], hasTouch).open(url);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
