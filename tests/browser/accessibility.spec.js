import { expect, test } from "../support/fixtures.js";
import { invite, join } from "../support/online.js";
import { X_WINS } from "../support/player.js";
import { Reader } from "../support/reader.js";
import { SCREENS } from "../support/screens.js";

test.slow();

/** Each screen, by the buttons that lead to it from the one before. */
const SHEETS = [
  ["Menu"],
  ["Statistics"],
  ["Back", "Share this game"],
  ["Back", "How to play"],
  ["Back", "Learn and puzzles"],
  ["Game tree"],
  ["Show the board"],
  ["Leave", "Review"],
  ["Open…"],
  ["Close", "Share"],
  ["Close", "Menu", "Learn and puzzles", "Block"],
  ["Leave", "Menu", "Your data"],
  ["Erase everything"],
  ["Cancel", "First symbol: X"],
  ["Close", "Classic"],
  ["Rules and options for Ultimate"],
  ["Back", "Rules and options for Custom"],
  ["Close", "Menu", "Play a series"],
  ["Best of 5", "Computer"],
];

for (const theme of ["Paper", "Night", "Chalkboard", "Neon", "High contrast"]) {
  test(`every screen passes axe in ${theme}`, async ({ player, page, device }) => {
    await player.choose(theme);
    await player.play(`${X_WINS} c3`);
    await player.expectAccessible();
    for (const buttons of SHEETS) {
      await player.press(...buttons);
      await player.expectAccessible();
    }
    for (const record of ["ultimate,d4,b2,f6,h8,e5", "7x6k4,d4,c3"]) {
      await player.open(`#game=${record}`);
      await player.expectAccessible();
    }
    await player.press("Read board");
    await player.expectAccessible();

    await player.press("Close", "Online");
    await player.expectAccessible();
    const link = await invite(player);
    await player.expectAccessible();
    const guest = await device(link);
    await guest.choose(theme);
    await guest.expectAccessible();
    await join(guest, player);
    for (const buttons of [[], ["Resign"], ["Cancel", "Menu", "Move to another device"]]) {
      await player.press(...buttons);
      await player.expectAccessible();
    }
    await expect(page.locator("[role=status]")).toHaveCount(1);
  });

  // axe does not look at drawings.
  test(`marks and lines stand out by 3 to 1 in ${theme}`, async ({ player, page }) => {
    await player.choose(theme);
    const contrasts = await page.evaluate(() => {
      const luminance = (name) => {
        document.body.style.color = `var(--${name})`;
        const channels = getComputedStyle(document.body).color.match(/\d+/g).map((value) => value / 255);
        const [red, green, blue] = channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      };
      return ["x", "o", "grid", "ink"].flatMap((ink) =>
        ["page", "won", "lost", "open"].map((ground) => [`${ink} on ${ground}`, luminance(ink) / luminance(ground)]),
      );
    });
    expect(contrasts.filter(([, ratio]) => Math.max(ratio, 1 / ratio) < 3)).toEqual([]);
  });
}

test("in a sheet the opponent's move is spoken, and the reading keeps up", async ({ player: host, device }) => {
  const guest = await join(await device(await invite(host)), host);
  await host.move("a1");
  await host.cell("a1").press("b");
  await guest.move("b2");
  await expect(host.sheet.getByRole("alert")).toHaveText("O played centre. Your turn");
  await expect(host.sheet).toContainText("From a1 to c3: X a1, O b2.");
  await expect(host.sheet.getByRole("listitem")).toHaveText(["X top left", "O centre"]);
  await guest.press("Offer draw");
  await host.press("Your friend offers a draw · Go back", "Accept");
  await expect(guest.detail).toHaveText("Drawn by agreement");
});

test("there are headings to jump by, choices are spoken, and the focus goes where play is", async ({ player, page }) => {
  await expect(page.getByRole("heading")).toHaveText(["Noughts", "Players", "Board", "What is happening"]);
  await player.press("First symbol: X", "Star");
  await expect(player.status).toContainText("Player 1 now plays as Star.");
  await player.press("Menu", "Play a series", "Best of 3");
  await expect(player.cell("a1")).toBeFocused();

  await player.play(X_WINS);
  const stops = [];
  while (stops.length < 3) {
    await page.keyboard.press("Tab");
    stops.push(await page.evaluate(() => document.activeElement.getBoundingClientRect().x));
  }
  expect(stops).toEqual(stops.toSorted((a, b) => a - b));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(player.marks).toHaveCount(3);
});

for (const name of ["choosing a player", "the players", "a series of gomoku", "the matchbox machine", "a player's mistakes"]) {
  test(`${name} passes axe`, async ({ visitor, page }) => {
    const reader = await new Reader(page, visitor.url).open();
    await SCREENS.find((screen) => screen.name === name).open(reader);
    await reader.expectAccessible();
  });
}
