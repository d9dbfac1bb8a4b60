import { expect, test } from "vitest";
import { Tab } from "../../support/tab";
import { passTime, settle } from "../../support/time";

test.each([
  [{}, 800],
  [{ speed: "slow" }, 2500],
  [{ speed: "fastest" }, 300],
] as const)("with the settings %j, a finished trick stays for %i ms", async (settings, ms) => {
  const tab = await Tab.on("last-to-play", settings);
  const times: Record<string, number> = {};
  tab.table.listen(({ type }) => (times[type] ??= performance.now()));
  await tab.move("AC");
  expect(times).toMatchObject({ trick: Number(times.move) + tab.stage.pace.travel + ms });
});

test.each([true, false])("with holdTrick %s, a trick waits for a tap", async (holdTrick) => {
  const tab = await Tab.on("last-to-play", { holdTrick });
  await tab.move("AC");
  expect([tab.stage.holding, tab.trick.length]).toEqual(holdTrick ? [true, 4] : [false, 0]);
  await tab.proceed();
  expect([tab.table.myTurn, tab.trick]).toEqual([true, []]);
});

test.each([true, false])("with summary %s, the score opens after a hand", async (summary) => {
  const tab = await Tab.on("last-card-of-a-moon", { summary });
  await tab.move();
  expect([tab.stage.summary !== null, tab.table.myTurn]).toEqual([summary, !summary]);
});

test("a rival's card is announced to the board before it is played, with its time", async () => {
  const tab = await Tab.on("every-club");
  void tab.table.move(["2C"]);
  await passTime(1);
  const { coming } = tab.stage;
  expect([coming?.seat, tab.trick]).toEqual([1, ["2C"]]);
  await passTime(Number(coming?.at) - performance.now() - 1);
  expect(tab.trick).toEqual(["2C"]);
  await passTime(2);
  expect(tab.trick).toEqual(["2C", coming?.card]);
});

test("the time that the host takes counts as the first rival's thinking", async () => {
  const tab = await Tab.on("every-club");
  const release = tab.player.hold("/moves");
  void tab.table.move(["2C"]);
  await passTime(1000);
  release();
  await passTime(1);
  expect(tab.trick).toHaveLength(2);
});

test("a moon is shown once, and the next hand opens clean", async () => {
  const tab = await Tab.on("last-card-of-a-moon");
  void tab.table.move(["AC"]);
  await passTime(4000);
  expect([tab.stage.moon, tab.stage.summary]).toEqual([0, null]);
  await settle();
  tab.stage.proceed();
  await tab.proceed();
  expect(tab.shown("deal").map(({ hand_number }) => hand_number)).toEqual([5]);
  expect([tab.stage.moon, tab.stage.summary]).toEqual([null, null]);
  expect(tab.stage.scores).toEqual([[0, 26, 26, 26]]);
  expect(tab.hand).toEqual((await tab.player.state()).hand.toSorted());
});

test.each([300, 1500, 2300])("a game left %i ms after a move leaves the next alone", async (ms) => {
  const tab = await Tab.on("every-club");
  const old = tab.state.id;
  void tab.table.move(["2C"]);
  await passTime(ms);
  tab.events.length = 0;
  await tab.table.newGame();
  await settle();
  expect(tab.state.id).not.toBe(old);
  expect(tab.events.map(({ type }) => type)).toEqual(["open", "deal", "turn"]);
  expect([tab.hand, tab.trick]).toEqual([(await tab.player.state()).hand.toSorted(), []]);
});
