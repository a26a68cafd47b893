import { NETWORK_ERRORS, expect, test } from "../support/fixtures.js";

const BUDGET_BYTES = 200_000;

test.use({ serviceWorkers: "block" });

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

test("everything before the first move fits the budget, in brotli, from one origin", async ({ visitor, page }) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await visitor.open();
  await visitor.move("b2");
  expect(responses.length).toBeGreaterThanOrEqual(3);
  // A browser without tabs does not ask for the icon.
  const icon = await page.locator("link[rel=icon]").evaluate((link) => link.href);
  if (!responses.some((response) => response.url() === icon)) responses.push(await page.request.get(icon));
  let bytes = 0;
  for (const response of responses) {
    expect(response.url()).toContain(visitor.url);
    expect(response.headers()["content-encoding"]).toBe("br");
    bytes += Number(response.headers()["content-length"]);
  }
  console.log(`${bytes} bytes before the first move`);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
});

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

  for (const file of ["js", "wasm"]) {
    test(`if its .${file} cannot be fetched the page says so`, async ({ visitor, page }) => {
      await page.route(`**/page.*.${file}`, (route) => route.abort());
      await page.goto(visitor.url);
      await expect(visitor.status).toContainText("could not load");
    });
  }
});
