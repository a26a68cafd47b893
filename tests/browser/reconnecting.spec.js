import { NETWORK_ERRORS, expect, test as base } from "../support/fixtures.js";
import { alternate, invite, join } from "../support/online.js";
import { startLine, startServer } from "../support/servers.js";

/** A game in which the guest's connection can be interfered with. */
const test = base.extend({
  terms: [{}, { option: true }],
  game: async ({ visitor: host, device, own, terms }, use) => {
    const server = await own(startServer("--grace", "2"));
    const line = await own(startLine(server.url));
    const link = await invite(await host.open(server.url), terms);
    const guest = await join(await device(link.replace(server.url, line.url)), host);
    await use({ server, line, host, guest });
  },
});
test.use({ expectedErrors: NETWORK_ERRORS });

test("moves made on either side of a cut connection reach both boards", async ({ game: { line, host, guest } }) => {
  line.cut();
  await expect(guest.detail).toHaveText("Reconnecting…");
  await host.move("a1");
  line.restore();
  await guest.expectMarks("a1:x");

  line.cut();
  await guest.move("b2");
  line.restore();
  await host.move("c3");
  await guest.expectMarks("a1:x b2:o c3:x");
});

test("a socket that died without a word is replaced on waking", async ({ game: { line, host, guest } }) => {
  line.freeze();
  await host.move("a1");
  await guest.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await guest.expectMarks("a1:x");
});

test("a move that the server refuses is taken off, with the reason", async ({ game: { line, host, guest } }) => {
  await host.move("a1");
  await guest.expectMarks("a1:x");
  line.cut();
  await guest.move("b2");
  await host.press("Resign", "Yes, resign");
  await expect(host.detail).toContainText("You resigned");
  line.restore();
  await guest.expectMarks("a1:x");
  await expect(guest.status).toContainText("You win!");
  await expect(guest.status.locator(".notice")).toContainText(/game/);
});

test("a reload and a killed server both resume without help", async ({ game: { server, host, guest } }) => {
  await alternate([host, guest], "a1 b2");
  await host.expectMarks("a1:x b2:o");
  await guest.reload();
  await server.kill();
  await expect(host.detail).toHaveText("Reconnecting…");
  await server.restart();
  await alternate([host, guest], "c3 b1");
  await host.expectMarks("a1:x b1:o b2:o c3:x");
});

test("a server that turns sockets away is quoted, and gets the move once it is back", async ({ game: { host, guest } }) => {
  const refusal = { code: "of_a_later_kind", text: "The server is away.", retry: true };
  const refused = [];
  const refuse = (socket) => {
    refused.push(socket);
    socket.send(JSON.stringify({ refusal }));
    return socket.close();
  };
  let away = false;
  let accepted;
  await guest.page.routeWebSocket(/\/ws\?/, (socket) => (away ? refuse(socket) : (accepted = socket).connectToServer()));
  await guest.reload();
  await host.move("a1");
  await guest.expectMarks("a1:x");

  away = true;
  await refuse(accepted);
  await expect(guest.status).toContainText(refusal.text);
  await guest.move("b2");
  await expect.poll(() => refused.length).toBeGreaterThan(2);
  await expect(guest.detail).toHaveText(refusal.text);
  away = false;
  await host.expectMarks("a1:x b2:o");
  await expect(guest.page.getByText(refusal.text)).toHaveCount(0);
});

test("seats outlast a server that was started on another database", async ({ game: { server, host }, own }) => {
  await host.move("a1");
  await expect(host.status).toContainText("Your friend’s turn");
  await server.kill();
  const other = await own(startServer("--port", new URL(server.url).port));
  await expect(host.status).toContainText("No game has that code");
  await host.reload();
  await expect(host.button("Create invite")).toBeVisible();
  await other.kill();
  await server.restart();
  await host.press("Your friend · Classic · Their turn");
  await host.expectMarks("a1:x");
});

test("with no connection, an invite says what it is waiting for", async ({ game: { line, guest } }) => {
  await guest.press("Menu", "Your online games");
  line.cut();
  await guest.press("Create invite");
  await expect(guest.detail).toContainText("Your invite will be made as soon as it can");
  line.restore();
  await expect(guest.field("Invite link")).toBeVisible();
});

test.describe("with the page kept for offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a winning move made in a cut looks unsent, outlasts a reload, and wins when it arrives", async ({ game: { line, host, guest } }) => {
    await alternate([host, guest], "a1 a2 b1 b2 c3");
    await guest.keptForOffline();
    await expect(guest.marks).toHaveCount(5);
    line.cut();
    await guest.move("c2");
    await guest.reload();
    await expect(guest.cell("c2")).toHaveAttribute("data-unsent");
    await expect(guest.cell("c2").locator("svg")).toHaveCSS("opacity", "0.45");
    await expect(guest.status).toContainText("Your move is not sent yet");
    await guest.expectScore(0, 0);
    line.restore();
    await expect(guest.status).toContainText("You win!");
    await expect(guest.cell("c2")).not.toHaveAttribute("data-unsent");
    await host.expectScore(0, 1);
  });

  test("a move is sent from another screen, and a resignation after a reload", async ({ game: { line, host, guest } }) => {
    await host.move("a1");
    await guest.keptForOffline();
    line.cut();
    await guest.move("b2");
    await guest.press("Menu", "Your online games", "Computer");
    line.restore();
    await host.expectMarks("a1:x b2:o");

    await guest.press("Online", "Your friend · Classic · Their turn");
    await expect(guest.button("Resign")).toBeEnabled();
    line.cut();
    await guest.press("Resign", "Yes, resign");
    await guest.reload();
    await guest.expectMarks("a1:x b2:o");
    await host.move("c3");
    line.restore();
    await expect(host.detail).toContainText("Your friend resigned");
  });
});

test.describe("with a clock", () => {
  test.use({ terms: { "Time per move": "5 minutes" } });

  test("an absent opponent can be waited for, or the win claimed", async ({ game: { line, host, guest } }) => {
    await host.move("a1");
    line.cut();
    await expect(host.status).toContainText("Your friend has gone");
    await host.press("Keep waiting");
    line.restore();
    await expect(host.status).toContainText("Your friend is back");
    line.cut();
    await host.press("Claim the win");
    await host.expectScore(1, 0);
    line.restore();
    await expect(guest.detail).toHaveText("You left the game");
  });

  test("a player who wanders off is warned, called back, and safe until it is their turn", async ({ game: { host, guest } }) => {
    await host.move("a1");
    await guest.expectMarks("a1:x");
    await host.press("Computer");
    await expect(host.status).toContainText("you can lose it");
    await expect(guest.detail).toContainText("Your friend is away");
    await guest.move("b2");
    await expect(guest.detail).toContainText("Your friend has gone");
    await host.page.getByRole("button", { name: /your turn online/ }).click();
    await host.move("c3");
    await guest.expectMarks("a1:x b2:o c3:x");
  });

  test("the clock is held while the server is suspended, and a move made meanwhile is played", async ({ game: { server, host, guest } }) => {
    await host.move("a1");
    await guest.expectMarks("a1:x");
    server.signal("SIGSTOP");
    await expect(guest.detail).toContainText("The clock is held");
    await expect(guest.page.getByRole("timer").last()).toHaveAttribute("data-held");
    await guest.move("b2");
    server.signal("SIGCONT");
    await host.expectMarks("a1:x b2:o");
  });
});
