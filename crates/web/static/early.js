// Runs before the page is drawn. Sets the theme, and holds the player's input until the program
// has loaded.
{
  const root = document.documentElement;
  try {
    root.dataset.theme = JSON.parse(localStorage.getItem("noughts.save") ?? "").settings.theme;
  } catch {
    // With no readable save, the theme follows the system.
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
  addEventListener("noughts-failed", (event) => fail(event instanceof CustomEvent ? event.detail : ""));
  addEventListener(
    "error",
    ({ target }) => target instanceof HTMLScriptElement && fail("Noughts could not load. Check the connection, then reload."),
    { capture: true, signal: waiting.signal },
  );
}
