import { readdirSync } from "node:fs";
import { NETWORK_ERRORS, expect, test } from "../support/fixtures.js";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

/** The aims. 200 KB to the first move is the limit that may never be raised. */
const BUDGET_BYTES = 160_000;
const REPLY_BUDGET_BYTES = 260_000;

/** Opens the page with its WebAssembly held back, and returns a function that lets it through. */
async function openSlowly(player) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await player.page.route("**/page.*.wasm", (route) => released.then(() => route.continue()));
  await player.page.goto(player.url, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await player.ready();
  };
}

for (const language of readdirSync(new URL("../../languages", import.meta.url))) {
  test(`in ${language}, the first move and the first reply fit their budgets, in brotli, from one origin`, async ({ visitor, page, context }) => {
    const responses = [];
    context.on("response", (response) => responses.push(response));
    const weigh = (budget, what) => {
      let bytes = 0;
      for (const response of responses) {
        expect(response.url()).toContain(visitor.url);
        expect(response.headers()["content-encoding"]).toBe("br");
        bytes += Number(response.headers()["content-length"]);
      }
      console.log(`${bytes} bytes before the first ${what} in ${language}`);
      expect(bytes).toBeLessThanOrEqual(budget);
    };
    await visitor.open(`?lang=${language}`);
    await visitor.move("b2");
    expect(responses.length).toBeGreaterThanOrEqual(4);
    // A browser without tabs does not ask for the icon.
    const icon = await page.locator("link[rel=icon]").evaluate((link) => link.href);
    if (!responses.some((response) => response.url() === icon)) responses.push(await page.request.get(icon));
    weigh(BUDGET_BYTES, "move");

    await page.locator("#computer").click();
    await visitor.move("b2");
    await expect(visitor.marks).toHaveCount(2);
    expect(responses.map((response) => response.url())).toContainEqual(expect.stringMatching(/worker\.\w+\.wasm/));
    weigh(REPLY_BUDGET_BYTES, "reply");
  });
}

for (const viewport of [{ width: 320, height: 568 }, { width: 1280, height: 720 }]) {
  test(`nothing shifts as the program loads at ${viewport.width} px`, async ({ visitor, page }) => {
    await page.setViewportSize(viewport);
    const finish = await openSlowly(visitor);
    const layout = () =>
      page.locator(":is(h1, button, input, [data-score], .between, #status strong):visible").evaluateAll((elements) =>
        elements.map((element) => [element.textContent, element.ariaLabel, JSON.stringify(element.getBoundingClientRect())]),
      );
    const before = await layout();
    await finish();
    expect(before.length).toBeGreaterThan(20);
    expect(await layout()).toEqual(before);
  });
}

test("early taps are played, and keep the focus", async ({ visitor }) => {
  const finish = await openSlowly(visitor);
  await visitor.play("b2 a1");
  await finish();
  await visitor.expectMarks("a1:o b2:x");
  await expect(visitor.cell("a1")).toBeFocused();
});

test("an early tap is dropped if another board is restored", async ({ player }) => {
  await player.play("c3");
  const finish = await openSlowly(player);
  await player.play("b2");
  await player.press("New game");
  await finish();
  await player.expectMarks("c3:x");
});

test("the chosen theme is there before the program is", async ({ player, page }) => {
  await player.choose("Chalkboard");
  const finish = await openSlowly(player);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(36, 64, 58)");
  await finish();
});

test("without WebAssembly the page says so", async ({ visitor, page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(visitor.url);
  await expect(visitor.status).toContainText("needs WebAssembly");
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without scripts the page says so", async ({ visitor, page }) => {
    await page.goto(visitor.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(visitor.board).toBeVisible();
  });
});

test.describe(() => {
  test.use({ expectedErrors: NETWORK_ERRORS });

  for (const file of ["page.*.js", "page.*.wasm", "words-*.json"]) {
    test(`if ${file} cannot be fetched the page says so`, async ({ visitor, page }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto(visitor.url);
      await expect(visitor.status).toContainText("could not load");
    });
  }

  for (const [ask, sign] of [[["Menu"], "Statistics"], [["Online"], "Create invite"], [["Menu", "Learn and puzzles"], "Daily puzzle"], [["Menu", "Your data"], "Export"]]) {
    test(`if the part for "${ask.at(-1)}" cannot be fetched the page says so, and can try again`, async ({ player, page }) => {
      await player.press(...ask.slice(0, -1));
      await expect(player.button(ask.at(-1))).toBeVisible();
      await page.route("**/page-*.wasm", (route) => route.abort());
      await player.press(ask.at(-1));
      await expect(page.getByText("That could not be loaded")).toBeVisible();
      await page.unrouteAll();
      await player.press("Try again");
      await expect(player.button(sign)).toBeVisible();
    });
  }

  test("if a network cannot be fetched the computer says so, and tries again", async ({ player, context }) => {
    await context.route("**/worker-*.wasm", (route) => route.abort());
    await player.pick("Ultimate");
    await player.press("Computer");
    await player.move("e5");
    await expect(player.status).toContainText("could not be loaded");
    await context.unrouteAll();
    await expect(player.marks).toHaveCount(2);
  });
});
