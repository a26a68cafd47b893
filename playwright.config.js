import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // A test spends much of its time waiting for frames and timers, so even two cores can serve four.
  workers: 4,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: launchOptions(), viewport: { width: 390, height: 760 }, actionTimeout: 15_000 },
});
