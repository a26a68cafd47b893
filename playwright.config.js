import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.js";

/** A test here starts whole browsers, so these run one at a time and have longer. */
const engine = (name, options) => ({
  name,
  testDir: "tests/engines",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { engine: name },
  ...options,
});

export default defineConfig({
  projects: [
    { name: "chromium", testDir: "tests/browser" },
    engine("firefox", { testIgnore: "webkit.spec.js" }),
    // WebKitGTK has no driver for macOS.
    ...(process.platform === "darwin" ? [] : [engine("webkit")]),
  ],
  fullyParallel: true,
  // A test spends much of its time waiting for frames and timers, so even two cores can serve four.
  workers: 4,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 390, height: 760 },
    actionTimeout: 15_000,
    // Drawing animations without a GPU adds a quarter, so a test asks for them, usually with `PHONE`.
    contextOptions: { reducedMotion: "reduce" },
    // Installing it doubles the cost of opening a page, so only the tests that need it allow it.
    serviceWorkers: "block",
  },
});
