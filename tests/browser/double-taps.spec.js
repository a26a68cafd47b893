import { expect, test } from "../support/fixtures.js";
import { X_WINS } from "../support/player.js";
import { Reader } from "../support/reader.js";
import { SCREENS } from "../support/screens.js";

test.use({ hasTouch: true, isMobile: true });

/** Where a finger would land on a control, once it is in view and takes taps: one that appears unasked does not for a moment. */
async function aim(control) {
  const frame = () => new Promise(requestAnimationFrame);
  while (control.isConnected && getComputedStyle(control).pointerEvents === "none") await frame();
  control.scrollIntoViewIfNeeded();
  await frame();
  const box = control.getBoundingClientRect();
  return { x: box.x + box.width * 0.6, y: box.y + box.height / 2 };
}

/** Taps in one place. The times are the events' own, so that a slow machine cannot stretch the gap. */
async function taps(page, target, count, gapMs = 200) {
  const point = await target.evaluate(aim);
  const screen = await page.context().newCDPSession(page);
  const start = Date.now();
  for (let tap = 0; tap < count; tap++) {
    const timestamp = (start + tap * gapMs) / 1000;
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
  await screen.detach();
}

/** Every button but those that are meant to repeat. One cell, and one row of a list, stand for the rest. */
const CONTROLS = ":is(button, .chip, summary):not([data-repeats], [data-cell]:not([data-cell=c2]), .stage [data-size] *, [data-for=nested] *, li + li *, [data-ply] + *):visible";

for (const [index, screen] of SCREENS.entries()) {
  test(`on ${screen.name}, a double tap on any control is one press`, async ({ visitor, page }) => {
    test.slow();
    page.on("filechooser", () => {});
    await page.addInitScript(() => {
      // Capturing at the document comes after the guard, and before whatever was pressed.
      window.presses = 0;
      document.addEventListener("mousedown", () => window.presses++, true);
    });
    const reader = await new Reader(page, visitor.url).forgetful();
    // The rows above the board are the same on every screen.
    const places = index === 0 ? "body" : "dialog[open], body:not(:has(dialog[open])) :is(.people, #aside, #play, #tools, .analysis, .message, #actions)";
    const controls = page.locator(places).locator(CONTROLS);
    for (let place = 0, names = [""]; place < names.length; place++) {
      await screen.open(await reader.open());
      // Or the first tap could be taken for the second half of the press that led here.
      await page.waitForTimeout(400);
      names = await controls.evaluateAll((all) => ((window.presses = 0), all.map((each) => each.ariaLabel ?? each.textContent)));
      await taps(page, controls.nth(place), 2, place % 2 ? 100 : 300);
      expect(await page.evaluate(() => window.presses), names[place]).toBe(1);
    }
  });
}

test("a double tap erases nothing, and a slower second tap is a tap", async ({ player, page }) => {
  await player.play(X_WINS);
  await player.press("Menu", "Your data");
  await taps(page, player.button("Erase everything"), 2);
  await player.press("Cancel");
  await player.expectScore(1, 0);
  await taps(page, player.button("Mute"), 2, 500);
  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "false");
});

test("a double click is one press too", async ({ player }) => {
  await player.play(X_WINS);
  await player.button("Play again").dblclick({ position: { x: 140, y: 20 } });
  await expect(player.detail).toHaveText("Three in a row wins");
});

test("Undo repeats at any speed, even from a finished game", async ({ player, page }) => {
  await player.play(X_WINS);
  await taps(page, player.button("Undo"), 4, 100);
  await player.expectMarks("a1:x");
});

test("a preview is confirmed, and the next cell played, at any speed", async ({ player, page }) => {
  await player.pick("Gomoku");
  for (const cell of ["h8", "i8"]) await taps(page, player.cell(cell), 2, 60);
  await player.expectMarks("h8:x i8:o");
});
