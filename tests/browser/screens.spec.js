// Every screen is reached once, on a small phone and in the long words of the pseudo-language, and given every check.
import { poorContrasts, violations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { Reader } from "../support/reader.js";
import { SCREENS } from "../support/screens.js";
import { isLatin, wordingFaults } from "../support/wording.js";

/** A first load is in Paper. */
const OTHER_THEMES = ["night", "chalkboard", "neon", "contrast"];
/** A translator's own language, in which to walk instead and take each screen's picture. */
const OWN = process.env.ALL_SCREENS;

test.use({ viewport: { width: 320, height: 568 } });

for (const [area, screens] of Object.entries(SCREENS)) {
  test(`every screen of ${area} fits, is translated, and passes axe in each theme`, async ({ visitor, page }, info) => {
    test.slow();
    const reader = await new Reader(page, `${visitor.url}?lang=${OWN ?? "en-XA"}`).forgetful();
    for (const { name, open } of screens) {
      await test.step(name, async () => {
        await open(await reader.open());
        if (OWN) await page.screenshot({ path: `${info.project.outputDir}/${OWN}/${name}.png` });
        expect.soft(await page.evaluate(wordingFaults, Boolean(OWN) && isLatin(OWN)), name).toEqual([]);
        expect.soft(await page.evaluate(() => document.querySelectorAll("[role=status]").length), name).toBe(1);
        expect.soft(await violations(page), name).toEqual([]);
        for (const theme of OTHER_THEMES) expect.soft(await poorContrasts(page, theme), `${name} in ${theme}`).toEqual([]);
      });
    }
  });
}

test("axe finds a button with no name, and words that are faint in one theme", async ({ player, page }) => {
  await player.button("Menu").evaluate((button) => (button.ariaLabel = null));
  await player.status.evaluate((status) => (status.style.color = "#222"));
  expect(await violations(page)).toEqual([expect.stringMatching(/^button-name/)]);
  for (const theme of OTHER_THEMES) expect(await poorContrasts(page, theme), theme).toEqual([expect.stringMatching(/^color-contrast/)]);
});
