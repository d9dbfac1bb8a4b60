import { expect, test } from "vitest";
import { PRESETS } from "../../../src/api/rules";
import { Player } from "../../support/player";
import { Tab } from "../../support/tab";
import { passTime, settle } from "../../support/time";

test("a card moves before the host answers, and no second card can follow it", async () => {
  const tab = await Tab.on("last-to-play");
  const release = tab.player.hold("/moves");
  void tab.table.move(["AC"]);
  expect(tab.trick).toContain("AC");
  expect(tab.table.myTurn).toBe(false);
  void tab.table.move(["3C"]);
  await passTime(1000);
  expect(tab.stage.position.taking, "only the host knows who is taking the trick").toBeNull();
  release();
  await settle();
  expect(tab.hand).toHaveLength(12);
  expect((await tab.player.state()).version).toBe(1);
});

test("each event is shown once and in order, and then it is the player's turn", async () => {
  const tab = await Tab.on("last-to-play");
  tab.events.length = 0;
  await tab.move("3C");
  const { state } = tab;
  expect(state.events.length).toBeGreaterThan(2);
  expect(tab.events).toEqual([
    { type: "move", cards: ["3C"] },
    ...state.events,
    { type: "turn", state },
  ]);
});

test("a move ends the reminder of a resumed game, and the advice's glow", async () => {
  const { table } = await Tab.on("last-to-play");
  table.highlight(["3C"]);
  table.select(["AC"]);
  expect(table.resumed).toBe(true);
  void table.move(["AC"]);
  await settle();
  expect([table.resumed, table.highlighted, table.selected]).toEqual([false, [], []]);
});

test("undo gives the card back", async () => {
  const tab = await Tab.on("last-to-play");
  const before = [tab.hand, tab.trick];
  expect(tab.table.canUndo).toBe(false);
  await tab.move("AC");
  await tab.table.undo();
  expect([tab.hand, tab.trick]).toEqual(before);
  expect([tab.announcements.length, tab.questions.length]).toEqual([1, 0]);
});

test("at a ranked table undo asks first, and costs the game its place", async () => {
  const player = new Player();
  await player.newRankedGame();
  const tab = await new Tab(player).start();
  await tab.move();
  tab.agrees = false;
  await tab.table.undo();
  expect(tab.questions[0]?.text).toContain("last place");
  expect(await player.state()).toMatchObject({ standing: "ranked", phase: "play" });
  tab.agrees = true;
  await tab.table.undo();
  expect(tab.state).toMatchObject({ standing: "casual", phase: "pass" });
});

test("cards picked for the pass outlive a reload, and not an undo", async () => {
  const first = await Tab.on("passing");
  first.table.select(["QS", "KS"]);
  const tab = await first.reload();
  expect(tab.table.selected).toEqual(["QS", "KS"]);
  await tab.move(...tab.table.selected, "AC");
  expect(tab.state.passed.toSorted()).toEqual(["AC", "KS", "QS"]);
  await tab.table.undo();
  expect([tab.stage.position.phase, tab.table.selected]).toEqual(["pass", []]);
});

test.each([true, false])("with autoPlay %s, the only legal card plays itself", async (autoPlay) => {
  const tab = await Tab.on("forced-next", { autoPlay });
  await tab.move("2C");
  expect(tab.hand.includes("3C")).toBe(!autoPlay);
});

test("a forced card that comes back by an undo stays in the hand", async () => {
  const tab = await Tab.on("forced-next", { autoPlay: true });
  await tab.move("2C");
  void tab.table.undo();
  await settle();
  expect(tab.state.legal).toHaveLength(1);
  expect(tab.table.myTurn).toBe(true);
  expect(tab.hand).toEqual(expect.arrayContaining(tab.state.legal));
  expect(tab.events.at(-2)?.type).toBe("open");
});

test("no card plays itself for a learner", async () => {
  const tab = await Tab.on("forced-next", { autoPlay: true });
  tab.stage.guided = true;
  await tab.move("2C");
  await tab.proceed();
  expect([tab.table.myTurn, tab.state.legal]).toEqual([true, ["3C"]]);
});

test("a decided hand is finished in one move, and in a hurry", async () => {
  const tab = await Tab.on("every-club");
  void tab.table.finish();
  await passTime(12_000);
  expect(tab.shown("trick")).toHaveLength(13);
  expect(tab.stage.summary?.scores).toEqual([0, 26, 26, 26]);
  expect([tab.state.version, tab.stage.hurried]).toEqual([1, false]);
});

test.each([true, false])("a feature holds a move until it answers %s", async (allowed) => {
  const tab = await Tab.on("last-to-play");
  tab.features.push({ allow: () => new Promise((answer) => setTimeout(answer, 500, allowed)) });
  void tab.table.move(["AC"]);
  await passTime(400);
  expect([tab.table.busy, tab.hand.length]).toEqual([true, 13]);
  await settle();
  expect([tab.table.myTurn, tab.hand.includes("AC")]).toEqual([true, !allowed]);
});

test("a move that a feature allows too late is not made in the next game", async () => {
  const tab = await Tab.on("last-to-play");
  tab.features.push({ allow: () => new Promise((answer) => setTimeout(answer, 500, true)) });
  void tab.table.move(["AC"]);
  tab.table.open(await tab.player.importGame("last-to-play"));
  await settle();
  expect([tab.table.myTurn, tab.state.version, tab.shown("move")]).toEqual([true, 0, []]);
});

test.each(Object.entries(PRESETS))("a whole game of %s is played", async (_, rules) => {
  const settings = { level: "beginner", rules, speed: "fastest", animations: false } as const;
  const tab = await new Tab(new Player(), settings).start();
  while (!tab.stage.result) await (tab.stage.summary ? tab.proceed() : tab.move());

  const state = await tab.player.state();
  expect(state).toMatchObject({ phase: "over", rules });
  expect(Math.max(...state.totals)).toBeGreaterThanOrEqual(rules.target);
  expect([tab.stage.position.totals, tab.stage.scores]).toEqual([state.totals, state.scores]);
  expect(tab.shown("hand_over").map(({ scores }) => scores)).toEqual(state.scores);
  expect(tab.shown("play")).toHaveLength(52 * state.scores.length);
  expect(tab.toasts).toEqual([]);
});
