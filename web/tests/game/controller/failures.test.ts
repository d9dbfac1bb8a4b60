import { expect, test } from "vitest";
import { STANDARD_RULES, USUAL_POINTS } from "../../../src/api/rules";
import { connection } from "../../../src/api/transport.svelte";
import { winnerHeadline } from "../../../src/game/scores/winnerHeadline";
import { answerLost, Player, refused, silent, unreachable } from "../../support/player";
import { Tab } from "../../support/tab";
import { passTime, settle } from "../../support/time";

async function expectOneMove(tab: Tab): Promise<void> {
  expect([tab.hand.length, (await tab.player.state()).version]).toEqual([12, 1]);
  expect(tab.shown("play").filter(({ card }) => card === "AC")).toHaveLength(1);
  expect(tab.table.myTurn).toBe(true);
}

test.each([
  ["cannot be sent", unreachable],
  ["loses its answer", answerLost],
  ["is never answered", silent],
])("a move that %s is sent again, and played once", async (_, fault) => {
  const tab = await Tab.on("last-to-play");
  tab.player.intercept("/moves", fault);
  void tab.table.move(["AC"]);
  await passTime(fault === silent ? 30_100 : 100);
  expect(connection.lost).toBe(true);
  await settle();
  await expectOneMove(tab);
  expect([tab.toasts, connection.lost]).toEqual([[], false]);
});

test.each([
  [429, "too_many_requests"],
  [503, "busy"],
  [503, "storage_unavailable"],
])("a move that is told to come back, with %i %s, is sent again", async (status, reason) => {
  const tab = await Tab.on("last-to-play");
  tab.player.intercept("/moves", refused(status, reason, { "Retry-After": "2" }));
  void tab.table.move(["AC"]);
  await passTime(1900);
  expect(connection.retrying).toBe(1);
  await settle();
  await expectOneMove(tab);
  expect([tab.toasts, connection.retrying]).toEqual([[], 0]);
});

test.each([
  [503, "storage_unavailable", "cannot save just now"],
  [409, "needs_server", "This needs a connection"],
  [409, "no_master", "The master could not start"],
])("a move refused with %i %s is explained, and comes back", async (status, reason, words) => {
  const tab = await Tab.on("last-to-play");
  tab.player.intercept("/moves", refused(status, reason));
  await tab.move("AC");
  expect(tab.toasts).toEqual([expect.stringContaining(words)]);
  expect([tab.table.myTurn, tab.hand.includes("AC")]).toEqual([true, true]);
  await tab.move("AC");
  await expectOneMove(tab);
});

test("a move in a game that was played on elsewhere catches up with it", async () => {
  const tab = await Tab.on("last-to-play");
  await tab.player.games.move(tab.state, ["AC"]);
  await tab.move("3C");
  expect(tab.toasts).toEqual([expect.stringContaining("played on somewhere else")]);
  expect(tab.hand).not.toContain("AC");
  expect(tab.hand).toContain("3C");
  expect([tab.table.myTurn, tab.state.legal.includes("3C")]).toEqual([true, true]);
});

test("a refresh opens the game again only if it has been played on", async () => {
  const tab = await Tab.on("last-to-play");
  tab.table.select(["3C"]);
  await tab.table.refresh();
  expect([tab.table.selected, tab.shown("open").length]).toEqual([["3C"], 1]);
  await tab.player.games.move(tab.state, ["AC"]);
  await tab.table.refresh();
  expect([tab.hand.length, tab.shown("open").length]).toEqual([12, 2]);
});

test("a game that the host no longer has gives way to another", async () => {
  const tab = await Tab.on("last-to-play");
  const other = await tab.player.importGame("passing");
  tab.table.open({ ...other, id: "0".repeat(other.id.length) });
  await tab.move();
  expect([tab.state.id, tab.table.myTurn, tab.toasts.length]).toEqual([other.id, true, 1]);
});

test("a game given up does not stay on the table when the next deal fails", async () => {
  const tab = await Tab.on("last-to-play");
  tab.player.intercept("/api/games", unreachable);
  await expect(tab.table.giveUp()).rejects.toThrow("/api/games");
  expect([tab.stage.position.phase, winnerHeadline(tab.state, [])]).toEqual([
    "over",
    "The game is over",
  ]);
  await tab.table.newGame();
  await settle();
  expect(tab.stage.position.phase).toBe("pass");
});

test("a game is not given up unless the player agrees", async () => {
  const tab = await Tab.on("last-to-play");
  tab.agrees = false;
  await tab.table.giveUp();
  expect([tab.questions.length, (await tab.player.state()).given_up]).toEqual([1, false]);
});

test("a start that fails can be tried again", async () => {
  const player = new Player();
  player.intercept("/api/games", refused(503, "busy"));
  const tab = await new Tab(player).start();
  expect([tab.table.stuck, tab.table.busy, tab.toasts.length]).toEqual([true, false, 1]);
  await tab.start();
  expect([tab.table.stuck, tab.hand.length]).toEqual([false, 13]);
});

test("remembered rules that the host refuses give way to the classic ones", async () => {
  const values = Object.fromEntries(Object.keys(USUAL_POINTS).map((card) => [card, 0]));
  const tab = await new Tab(new Player(), { rules: { ...STANDARD_RULES, values } }).start();
  expect(tab.toasts).toEqual([expect.stringContaining("so this game has the classic ones")]);
  expect([tab.state.rules, tab.settings.rules]).toEqual([STANDARD_RULES, STANDARD_RULES]);
});

test("a remembered master whom the host lacks gives way to experts, not a chosen one", async () => {
  const player = new Player();
  player.intercept("/api/games", refused(409, "no_master"));
  const tab = await new Tab(player, { level: "master" }).start();
  expect([tab.state.level, tab.settings.level]).toEqual(["expert", "master"]);
  expect(tab.toasts).toEqual([expect.stringContaining("so this game is against experts")]);
  player.intercept("/api/games", refused(409, "no_master"));
  await expect(tab.table.newGame({ level: "master" })).rejects.toThrow("no_master");
});
