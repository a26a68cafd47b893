// Runs before the page is drawn. Sets the theme and the language, starts the downloads, and holds the
// player's input until the program has loaded.

/** @type {Setup} */
const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");

/** The language that the address names, else the one that was chosen, else the browser's, else the first. */
function languageFor(/** @type {string | undefined} */ chosen) {
  const find = (/** @type {string} */ tag) => setup.languages.find(({ code }) => code.toLowerCase() === tag.toLowerCase());
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", chosen ?? "", ...navigator.languages];
  return wanted.map((tag) => find(tag) ?? find(tag.replace(/-.*/, ""))).find(Boolean) ?? setup.languages[0];
}

// oxlint-disable-next-line no-unused-vars -- The program uses it.
const early = (() => {
  const root = document.documentElement;
  let chosen;
  try {
    const { theme, language } = JSON.parse(localStorage.getItem("noughts.save") ?? "").settings;
    root.dataset.theme = theme;
    chosen = String(language);
  } catch {
    // With no readable save, both follow the system.
  }

  // A static host has one page for everybody, and no server knows what was chosen here.
  const language = languageFor(chosen);
  if (language.code !== root.lang) {
    [root.lang, root.dir, document.title, root.hidden] = [language.code, language.direction, language.title, true];
    const translate = () => {
      document.body.innerHTML = setup.body.map((markup, slot) => markup + (language.slots[slot] ?? "")).join("");
      root.hidden = false;
    };
    document.addEventListener("readystatechange", translate, { once: true });
  }

  // Nothing may sound before the player has done something.
  for (const type of ["click", "keydown", "pointerup"]) {
    addEventListener(type, () => (root.dataset.touched = ""), { capture: true, once: true });
  }

  /** @type {string[]} Selectors of the buttons pressed so far. */
  const pressed = [];
  const waiting = new AbortController();

  const hold = (/** @type {Element | null | undefined} */ button) => {
    if (!(button instanceof HTMLElement)) return;
    button.classList.add("held");
    pressed.push(button.dataset.cell ? `[data-cell=${button.dataset.cell}]` : `#${button.id}`);
  };
  const closest = (/** @type {Event} */ { target }, /** @type {string} */ selector) =>
    target instanceof Element ? target.closest(selector) : null;

  addEventListener("click", (event) => hold(closest(event, "[data-cell], button[id]")), waiting);
  addEventListener(
    "keydown",
    (event) => hold(closest(event, "#board")?.querySelectorAll("[data-cell]")[Number(event.key) - 1]),
    waiting,
  );

  addEventListener("noughts-ready", () => {
    waiting.abort();
    // The program says whether it restored the empty board that the player was looking at.
    let sameBoard = root.dataset.ready === "same-board";
    for (const selector of pressed) {
      const button = document.querySelector(selector);
      if (button instanceof HTMLElement && (sameBoard || !button.closest("#board, #actions"))) button.click();
      // Another mode may bring a saved game of its own.
      if (button?.closest("#modes") && document.querySelector("[data-mark]")) sameBoard = false;
    }
  });

  const fail = (/** @type {string} */ message) => {
    waiting.abort();
    root.dataset.failed = "";
    document.getElementById("status")?.replaceChildren(message);
  };
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && fail(language.notLoaded), {
    capture: true,
    signal: waiting.signal,
  });

  // WebKit does not match a preload with the fetch that follows it, so the fetch itself starts here.
  const [program, words] = [fetch(setup.program), fetch(language.words[0])];
  // Failures are reported by whoever awaits these.
  void Promise.allSettled([program, words]);
  return { language, program, words, fail };
})();
