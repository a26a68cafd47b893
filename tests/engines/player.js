import { expect } from "@playwright/test";
import { By, error } from "selenium-webdriver";

/** A person at one WebDriver browser. Every step waits, since the page loads parts of itself when they are first used. */
export class Player {
  constructor(driver) {
    this.driver = driver;
  }

  async open(url) {
    await this.driver.get(url);
    return this.ready();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.ready();
  }

  async ready() {
    await this.expectCount("html[data-ready]", 1);
    return this;
  }

  evaluate = (script, ...args) => this.driver.executeScript(script, ...args);

  /** Does `act` to the first visible element that `locator` finds and `fits` accepts. It is done once only. */
  async #use(what, locator, fits, act) {
    let result;
    const attempt = async () => {
      try {
        for (const element of await this.driver.findElements(locator)) {
          if (!(await fits(element)) || !(await element.isDisplayed())) continue;
          result = await act(element);
          return "done";
        }
        return "not on the page";
      } catch (fault) {
        const early = [error.StaleElementReferenceError, error.ElementClickInterceptedError, error.ElementNotInteractableError];
        if (early.some((kind) => fault instanceof kind)) return fault.message;
        throw fault;
      }
    };
    await expect.poll(attempt, what).toBe("done");
    return result;
  }

  /** Presses buttons in turn. */
  async press(...names) {
    for (const name of names) {
      const button = By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`);
      await this.#use(`the button "${name}"`, button, isEnabled, click);
    }
  }

  /** Waits until the cell can be played, plays it, and waits for the mark to be accepted. */
  async move(name) {
    await this.#use(`the cell ${name}`, By.css(`[data-cell="${name}"]`), isEnabled, click);
    await this.expectCount(`[data-cell="${name}"][data-mark]:not([data-unsent])`, 1);
  }

  /** The text in a field, once it has some. */
  read(name) {
    // WebKit's driver cannot be relied on to compute a name.
    const labels = (field) => this.evaluate((input) => [input.ariaLabel, ...[...input.labels].map((label) => label.textContent.trim())], field);
    const fits = async (field) => (await labels(field)).includes(name) && value(field);
    return this.#use(`the field "${name}"`, By.css("input:not([type=hidden])"), fits, value);
  }

  #texts = (selector) => this.evaluate((all) => [...document.querySelectorAll(all)].map((element) => element.textContent), selector);

  /** The names of the cells that match `selector`, in reading order. */
  cells = (selector) => this.evaluate((all) => [...document.querySelectorAll(all)].map(({ dataset }) => dataset.cell), `[data-cell]${selector}`);

  async expectCount(selector, count) {
    await expect.poll(() => this.#texts(selector), selector).toHaveLength(count);
  }

  async expectCells(selector, names) {
    await expect.poll(async () => (await this.cells(selector)).join(" "), selector).toBe(names);
  }

  async expectStatus(pattern) {
    await expect.poll(() => this.#texts("[role=status]")).toEqual([expect.stringMatching(pattern)]);
  }

  async expectScore(x, o) {
    const read = async () => [...(await this.#texts("[data-score=x]")), ...(await this.#texts("[data-score=o]"))];
    await expect.poll(read, "the score").toEqual([String(x), String(o)]);
  }
}

const isEnabled = async (element) => (await element.getDomAttribute("aria-disabled")) !== "true";
const click = (element) => element.click();
const value = (field) => field.getProperty("value");
