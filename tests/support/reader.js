// A player who knows buttons by the ids of their messages, and so can find the way in any language.
/* global words */
import { expect } from "@playwright/test";
import { Player } from "./player.js";
import { Puppets } from "./puppets.js";

/**
 * Waits in the page for something to be shown, and may press it. The tests that walk every screen come this way
 * hundreds of times, and a locator's click costs them twice as much.
 */
async function reach({ selector, id, press }) {
  const name = id && (await words.complete().then(() => words.say(JSON.stringify({ id, values: [] }))));
  const textOf = (node) => (node.ariaHidden === "true" ? "" : (node.ariaLabel ?? node.data ?? [...node.childNodes].map(textOf).join("")));
  const isPressable = (element) => !element.disabled && element.ariaDisabled !== "true" && (document.querySelector("dialog:modal") ?? document).contains(element);
  const isWanted = (element) => element.checkVisibility({ visibilityProperty: true }) && (!press || isPressable(element)) && (!id || textOf(element).trim() === name);
  for (const start = Date.now(); Date.now() - start < 15_000; await new Promise((resolve) => setTimeout(resolve, 20))) {
    const element = [...document.querySelectorAll(selector)].find(isWanted);
    if (!element) continue;
    if (press) for (const step of ["focus", "click"]) element[step]();
    return;
  }
  throw new Error(`never shown: ${selector} ${id ?? ""}`);
}

export class Reader extends Player {
  constructor(page, url) {
    super(page, url);
    this.board = page.getByRole("grid");
    this.puppets = new Puppets(page);
  }

  say = (id, ...values) => this.page.evaluate((phrase) => words.complete().then(() => words.say(phrase)), JSON.stringify({ id, values }));

  arriveAt = (selector) => this.page.evaluate(reach, { selector });

  async ready() {
    await this.arriveAt("html[data-ready]");
    return this;
  }

  /** From now on, opening the bare address starts with no save. */
  async forgetful() {
    await this.page.addInitScript(() => location.hash || [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    return this;
  }

  /** Presses the buttons that have these messages. */
  async push(...ids) {
    for (const id of ids) await this.page.evaluate(reach, { selector: "button", id, press: true });
  }

  async click(...selectors) {
    for (const selector of selectors) await this.page.evaluate(reach, { selector, press: true });
  }

  async play(moves) {
    await this.click(...moves.split(" ").map((name) => `[data-cell=${name}]`));
  }

  /** Makes an invite with the shortest series and a clock, and returns its link. */
  async invite() {
    await this.push("online");
    await this.click(".lobby summary");
    await this.page.locator(".lobby select").first().selectOption({ index: 1 });
    await this.page.locator(".lobby select").nth(2).selectOption({ index: 4 });
    await this.push("create-invite");
    return this.page.locator(".invite input").inputValue();
  }

  /** Begins a game against a puppet, and returns it. */
  async host() {
    const guest = await this.puppets.accept(await this.invite());
    await this.arriveAt("#resign");
    return guest;
  }

  /** Hosts a group, which this many others join. */
  async hostGroup(count) {
    await this.push("online", "host-group");
    const link = await this.page.locator(".gathering .link input").inputValue();
    const members = [];
    while (members.length < count) members.push(await this.puppets.join(link));
    await expect(this.page.locator("[data-member]")).toHaveCount(count);
    return members;
  }

  /** Opens the link to a group that has one member, and returns its host. */
  async visitGroup() {
    const host = await this.puppets.host(this.url);
    await this.puppets.join(host.link);
    await this.open(`#${host.link.split("#")[1]}`);
    return host;
  }
}
