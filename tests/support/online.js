import { expect } from "@playwright/test";

/** Has `host` make an invite, after choosing options such as `{ Series: "Best of 3" }`. Returns the link. */
export async function invite(host, options = {}) {
  await host.press("Online");
  if (Object.keys(options).length) await host.touch(host.page.getByText("Change", { exact: true }));
  for (const [name, option] of Object.entries(options)) await host.page.getByRole("combobox", { name }).selectOption(option);
  await host.press("Create invite");
  return host.field("Invite link").inputValue();
}

export async function join(guest, host) {
  await guest.press("Join game");
  for (const player of [guest, host]) await expect(player.board).toBeVisible();
  return guest;
}

/** The players take turns to make these moves. */
export async function alternate(players, moves) {
  for (const [index, cell] of moves.split(" ").entries()) await players[index % 2].move(cell);
}
