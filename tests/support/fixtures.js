// Every test gets the real server, and fails on any console error that it has not said to expect.
/* oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from the pattern. */
import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { startServer } from "./servers.js";

/** What the browser itself logs when a test takes the network away. */
export const NETWORK_ERRORS = /net::ERR_|WebSocket connection/;

export const test = base.extend({
  expectedErrors: [null, { option: true }],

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

  watch: async ({ expectedErrors }, use) => {
    const errors = [];
    await use((context) => {
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
    });
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },

  /** A player whose page is not open yet. */
  visitor: async ({ page, server, watch }, use) => {
    watch(page.context());
    await use(new Player(page, server.url));
  },

  player: async ({ visitor }, use) => use(await visitor.open()),

  /** Opens an address on another device. */
  device: async ({ browser, watch, viewport }, use) => {
    const contexts = [];
    await use(async (url) => {
      const context = await browser.newContext({ viewport });
      contexts.push(context);
      watch(context);
      return new Player(await context.newPage(), url.split("#")[0]).open(url);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
