// Every language fits a small phone, and leaves no English.
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { Reader } from "../support/reader.js";
import { SCREENS } from "../support/screens.js";

const FOLDER = new URL("../../languages/", import.meta.url);
const LANGUAGES = readdirSync(FOLDER).filter((code) => code !== "en");
const MAIN = ["a finished game", "a matched computer", "the menu", "a lesson", "a review", "an online game", "a group's game"];
/** The languages in which to walk every screen, and take its picture. */
const THOROUGH = process.env.ALL_SCREENS?.split(",") ?? [];

/** The words on screen that do not fit their places and, unless `isLatin`, those in plain Latin letters. */
function faults(isLatin) {
  // Cells, codes, links, names from the fixture, dates, and each language's name for itself are not translated.
  const UNTRANSLATED = /http:\S+|\b[a-z]\d+\b|[0-9A-Z]{4}-[0-9A-Z]{4}|Zoë|Sam|[A-Z][a-z]{2} \d+, \d{4}|\b[AP]M\b|^[a-z]$/g;
  // Nor are the names of keys, commands, formats and other programs.
  const NAMES = /\b(Home|End|Enter|Space|Safari|Gomocup|Gomocalc|uttt\.ai|psq|SGF|PNG|CSV|QR|noughts --lan|public-url)\b/g;
  const layer = document.querySelector("dialog[open]") ?? document.body;
  const found = [];
  const check = (text) => !isLatin && /[a-z]{2}/i.test(text.replace(NAMES, "").replace(UNTRANSLATED, "")) && found.push(`unmarked: ${text}`);
  check(document.title);

  const ruler = document.createElement("canvas").getContext("2d");
  for (const element of layer.querySelectorAll("*")) {
    if (element.matches("option[lang]")) continue;
    if (!element.closest("option") && !element.checkVisibility()) continue;
    for (const name of ["aria-label", "placeholder"]) check(element.getAttribute(name) ?? "");

    // A field's words are not in the page, so they are measured.
    const inField = element.selectedOptions?.[0]?.text ?? (element.value ? "" : element.placeholder);
    if (inField) {
      const style = getComputedStyle(element);
      ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
      if (ruler.measureText(inField).width > room + 1 && element.clientHeight && !element.closest("[data-for=nested]")) found.push(`clipped: ${inField}`);
    }

    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      check(node.data);
      // Some words are only for a screen reader.
      if (element.closest(".unseen, option, svg, .stage [aria-hidden]") || getComputedStyle(element).clipPath !== "none") continue;
      const range = new Range();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      let scrolls = false;
      for (let box = element; box !== document.documentElement; box = box.parentElement) {
        const [{ overflowY, display }, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
        if (overflowY === "hidden" && edges.height === 0) break;
        // The list of moves is a strip that scrolls sideways.
        if (box.matches(".moves")) break;
        scrolls ||= overflowY === "auto";
        if (display === "contents" || (overflowY === "visible" && !box.matches("button, .card, .between, body"))) continue;
        const across = text.left < edges.left - 1 || text.right > edges.right + 1;
        const down = !scrolls && (text.top < edges.top - 3 || text.bottom > edges.bottom + 3);
        if (across || down) found.push(`clipped: ${node.data}`);
        // The list of players hangs from its card.
        if (box.matches(".people")) break;
      }
    }
  }
  return [...new Set(found)];
}

/** The text of each message of one line, by its id. */
function messages(code) {
  const files = readdirSync(new URL(code, FOLDER)).filter((name) => name.endsWith(".ftl"));
  const text = files.map((name) => readFileSync(new URL(`${code}/${name}`, FOLDER), "utf8")).join("\n");
  return new Map([...text.matchAll(/^([\w-]+) = (.+)$/gm)].map(([, id, words]) => [id, words]));
}

test.use({ viewport: { width: 320, height: 568 } });

for (const code of ["en-XA", ...LANGUAGES]) {
  const isLatin = code !== "en-XA" && /[a-z]/.test(messages(code).get("menu"));
  const isWanted = ({ name }) => (THOROUGH.length ? THOROUGH.includes(code) : code === "en-XA" || MAIN.includes(name));
  const screens = SCREENS.filter(isWanted);
  if (!screens.length) continue;
  test(`in ${code}, no words are clipped or untranslated`, async ({ visitor, page }, info) => {
    test.slow();
    const reader = await new Reader(page, `${visitor.url}?lang=${code}`).forgetful();
    for (const screen of screens) {
      await screen.open(await reader.open());
      if (THOROUGH.length) await page.screenshot({ path: `${info.project.outputDir}/${code}/${screen.name}.png` });
      expect.soft(await page.evaluate(faults, isLatin), screen.name).toEqual([]);
    }
  });
}

test("the check finds English, and words that do not fit", async ({ player, page }) => {
  await player.button("Hint").evaluate((button) => Object.assign(button.style, { minWidth: 0, maxWidth: "20px" }));
  expect(await page.evaluate(faults, false)).toEqual(expect.arrayContaining(["unmarked: New game", "unmarked: Menu", "clipped: Hint"]));
});

test("no language has kept an English phrase", () => {
  const phrases = [...messages("en")].filter(([, words]) => /[a-z]{2} [a-z]{2}/i.test(words.replace(/\{.*?\}/g, "·")));
  expect(phrases.length).toBeGreaterThan(300);
  for (const code of LANGUAGES) {
    const own = messages(code);
    expect(phrases.filter(([id, words]) => own.get(id) === words), code).toEqual([]);
  }
});
