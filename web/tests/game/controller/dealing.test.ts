import { expect, test } from "vitest";
import { STANDARD_RULES } from "../../../src/api/rules";
import { Player, refused, unreachable } from "../../support/player";
import { Tab } from "../../support/tab";

async function joinedPlayer(): Promise<Player> {
  const player = new Player();
  await player.api.PUT("/api/me", { body: { nickname: crypto.randomUUID().slice(0, 8) } });
  return player;
}

test("a ranked game is dealt on request, and never by opening the page or giving up", async () => {
  const player = await joinedPlayer();
  const tab = await new Tab(player, { ranked: true }).start();
  expect(tab.state.standing).toBe("casual");
  await tab.table.newGame();
  const { id, standing } = tab.state;
  await tab.table.giveUp();
  expect([standing, tab.state.id, tab.state.given_up]).toEqual(["ranked", id, true]);
  const another = await new Tab(player, { ranked: true }).start();
  expect([another.state.id, (await player.games.me()).ranked_game]).toEqual([id, null]);
});

test("a game chosen as casual is followed by a ranked one, at any level", async () => {
  const tab = new Tab(await joinedPlayer(), { ranked: true });
  await tab.table.newGame({ ranked: false });
  expect(tab.state.standing).toBe("casual");
  await tab.table.newGame({ level: "beginner" });
  expect(tab.state).toMatchObject({ standing: "ranked", level: "beginner" });
});

test.each([
  ["with a nickname alone", { ranked: false }, {}],
  ["under house rules", { ranked: true, rules: { ...STANDARD_RULES, target: 50 } }, {}],
  ["for a caller that brings its rules", { ranked: true }, { rules: STANDARD_RULES }],
])("a game is casual %s, with no notice", async (_, settings, choice) => {
  const tab = new Tab(await joinedPlayer(), settings);
  await tab.table.newGame(choice);
  expect([tab.state.standing, tab.toasts]).toEqual(["casual", []]);
  expect(tab.state.rules).toEqual(tab.settings.rules);
});

test("the standard rules written another way still give a ranked game", async () => {
  const rules = { ...STANDARD_RULES, values: { QS: 13 } };
  const tab = new Tab(await joinedPlayer(), { ranked: true, rules });
  await tab.table.newGame();
  expect(tab.state.standing).toBe("ranked");
});

test("while a ranked game is open the next is casual, and the first is left alone", async () => {
  const player = new Player();
  const open = await player.newRankedGame();
  const tab = new Tab(player, { ranked: true });
  await tab.table.newGame();
  expect([tab.state.standing, tab.settings.ranked]).toEqual(["casual", true]);
  expect(tab.toasts).toEqual([expect.stringContaining("already have a ranked game")]);
  expect((await player.games.me()).ranked_game).toBe(open.id);
});

test("when a device answers in place of the server, the game is casual", async () => {
  const tab = new Tab(await joinedPlayer(), { ranked: true });
  tab.player.intercept("/api/games", refused(409, "needs_server"));
  await tab.table.newGame();
  expect([tab.state.standing, tab.settings.ranked]).toEqual(["casual", true]);
  expect(tab.toasts).toEqual([expect.stringContaining("need a connection")]);
});

test("a request that merely fails is not turned into a casual game", async () => {
  const tab = new Tab(await joinedPlayer(), { ranked: true });
  tab.player.intercept("/api/games", unreachable);
  await expect(tab.table.newGame()).rejects.toThrow("/api/games");
});

test("without a nickname the game is casual, and ranked games are turned off", async () => {
  const tab = new Tab(new Player(), { ranked: true });
  await tab.table.newGame();
  expect([tab.state.standing, tab.settings.ranked]).toEqual(["casual", false]);
  expect(tab.toasts).toEqual([expect.stringContaining("not in the ranking")]);
});
