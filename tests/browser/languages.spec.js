/* global words */
import { pathToFileURL } from "node:url";
import { NETWORK_ERRORS, expect, test } from "../support/fixtures.js";
import { X_WINS } from "../support/player.js";
import { Reader, SCREENS } from "../support/screens.js";
import { noughts, startServer, startStaticHost } from "../support/servers.js";

const say = (page, id, ...values) => page.evaluate((phrase) => words.say(JSON.stringify(phrase)), { id, values });

/** The words on screen that are not the test language's, and those that do not fit their places. */
function faults() {
  // Cells, codes, links, names from the fixture, dates, and each language's name for itself are not translated.
  const UNTRANSLATED = /\b[a-z]\d+\b|[0-9A-Z]{4}-[0-9A-Z]{4}|Zoë|Sam|[A-Z][a-z]{2} \d+, \d{4}|\b[AP]M\b|^English$|^[a-z]$/g;
  const layer = document.querySelector("dialog[open]") ?? document.body;
  const found = [];
  const check = (text) => /[a-z]{2}/i.test(text.replace(UNTRANSLATED, "")) && found.push(`unmarked: ${text}`);
  check(document.title);

  const ruler = document.createElement("canvas").getContext("2d");
  for (const element of layer.querySelectorAll("*")) {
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
      }
    }
  }
  return [...new Set(found)];
}

test.describe("at 320 px in the test language", () => {
  test.use({ viewport: { width: 320, height: 568 }, serviceWorkers: "block", contextOptions: { reducedMotion: "reduce" } });

  for (const screen of SCREENS) {
    test(`${screen.name} has no clipped or unmarked words`, async ({ visitor, page, device }) => {
      await screen.open(await new Reader(page, `${visitor.url}?lang=en-XA`).open(), (url) => device(url.replace("?lang=en-XA", "")));
      expect(await page.evaluate(faults)).toEqual([]);
    });
  }

  test("the check finds English, and words that do not fit", async ({ player, page }) => {
    await player.button("Hint").evaluate((button) => Object.assign(button.style, { minWidth: 0, maxWidth: "20px" }));
    expect(await page.evaluate(faults)).toEqual(expect.arrayContaining(["unmarked: New game", "unmarked: Menu", "clipped: Hint"]));
  });
});

test.describe("for a browser that prefers Arabic", () => {
  test.use({ locale: "ar-EG", expectedErrors: NETWORK_ERRORS });

  test("the layout mirrors, the board does not, and only Arabic is fetched", async ({ visitor, page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(.../words-[a-z]+/.exec(request.url()) ?? []));
    const reader = await new Reader(page, visitor.url).open();
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    const left = async (selector) => (await page.locator(selector).boundingBox()).x;
    expect(await left("#two-players")).toBeGreaterThan(await left("#online"));
    expect(await left("[data-cell=a1]")).toBeLessThan(await left("[data-cell=c1]"));
    await reader.cell("a1").press("ArrowRight");
    await expect(reader.cell("b1")).toBeFocused();
    await reader.play("b2");
    await expect(reader.status).toContainText("دور اللاعب 2");
    await reader.page.locator("#name-o").fill("Sam!");
    await reader.page.keyboard.press("Enter");
    await expect(reader.status).toContainText("\u2068Sam!\u2069");
    await reader.expectAccessible();
    expect([...new Set(fetched)]).toEqual(["words-ar"]);
  });

  test("a number takes each of six forms", async ({ visitor, page }) => {
    await visitor.open();
    await page.evaluate(() => words.complete());
    const forms = await Promise.all([0, 1, 2, 3, 11, 100].map((number) => say(page, "minutes", { number })));
    expect(forms).toEqual(["0 دقيقة", "دقيقة واحدة", "دقيقتان", "3 دقائق", "11 دقيقة", "100 دقيقة"]);
  });

  test("a refusal from the server is in Arabic", async ({ visitor, page }) => {
    const reader = await new Reader(page, visitor.url).open("#join=AAAA-AAAA");
    await expect(reader.status.locator(".notice")).toHaveText(/^[^a-z]+$/i);
  });

  for (const host of ["the server", "a static host"]) {
    test(`from ${host}, no English is drawn and nothing changes as the program loads`, async ({ visitor, page, own }, info) => {
      if (host === "a static host") noughts("export", info.outputPath("www"));
      const url = host === "the server" ? visitor.url : (await own(startStaticHost(info.outputPath("www")))).url;
      await page.addInitScript(() => {
        window.drawn = new Set();
        const look = () => document.body?.checkVisibility() && window.drawn.add(document.body.innerText);
        new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
      });
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route(/\.(wasm|json)$/, (route) => released.then(() => route.continue()));
      await page.goto(url, { waitUntil: "domcontentloaded" });
      const read = () => page.locator(":is(h1, button, input, .between, #status, #detail):visible").evaluateAll((all) => all.map((each) => [each.textContent, each.ariaLabel, each.placeholder]));
      const before = await read();
      release();
      await visitor.ready();
      expect(await read()).toEqual(before);
      await expect(page.locator("html")).toHaveAttribute("lang", "ar");
      expect(await page.evaluate(() => [...window.drawn].join(" ").replaceAll("Noughts", ""))).not.toMatch(/[a-z]{2}/);
    });
  }

  test("the exported file speaks it, and so does the page with the server gone", async ({ visitor, page, own }, info) => {
    const server = await own(startServer());
    await visitor.open(server.url);
    await expect.poll(() => page.evaluate(async () => (await caches.open((await caches.keys())[0] ?? "")).keys().then((all) => all.filter(({ url }) => url.includes("words-ar"))))).toHaveLength(2);
    await server.kill();
    noughts("export", info.outputPath("game.html"));
    for (const url of [server.url, pathToFileURL(info.outputPath("game.html")).href]) {
      const reader = await new Reader(page, url).open();
      await reader.push("menu", "statistics");
      await expect(reader.sheet).toHaveText(/^[^a-z]+$/i);
      await reader.arriveAt(".statistics");
    }
  });
});

test("a chosen language is kept and disturbs no game, and the address chooses for one load", async ({ player, page }) => {
  await player.play(X_WINS);
  await player.press("Menu");
  await page.getByRole("combobox", { name: "Language" }).selectOption("العربية");
  await player.press("أغلق");
  await expect(player.button("تراجع")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/Player|Play again/);
  await player.open("?lang=en");
  await expect(player.status).toContainText("Player 1 wins");
  await player.open();
  await expect(page.locator("html")).toHaveAttribute("lang", "ar");
  await player.expectScore(1, 0);
});

test("every choice among plural forms has all that its language needs", async ({ player, page }) => {
  const choices = (pattern) => [pattern].flat().flatMap((piece) => (piece.cases ? [piece.cases, ...Object.values(piece.cases).flatMap(choices)] : []));
  for (const { code, words: files } of JSON.parse(await page.locator("#setup").textContent()).languages) {
    const rules = new Intl.PluralRules(code);
    const messages = (await Promise.all(files.map(async (file) => Object.entries(await (await page.request.get(player.url + file)).json())))).flat();
    const plurals = messages.flatMap(([id, pattern]) => choices(pattern).filter((cases) => "one" in cases).map((cases) => [id, cases]));
    const lacks = ([, cases]) => Array.from({ length: 200 }, (_, number) => number).some((number) => !(number in cases || rules.select(number) in cases));
    expect(plurals.length).toBeGreaterThan(10);
    expect(plurals.filter(lacks).map(([id]) => `${code}: ${id}`)).toEqual([]);
  }
});
