import { expect, test } from "vitest";
import { winnerHeadline } from "../../../src/game/scores/winnerHeadline";
import { sharedGame } from "../shared";
import { Player, silent } from "../../support/player";
import { Tab } from "../../support/tab";
import { passTime, settle } from "../../support/time";

test.each(["reload", "reopen"] as const)("a summary outlives a %s until dismissed", async (way) => {
  let tab = await Tab.on("last-card-of-a-moon");
  await tab.move();
  for (let times = 0; times < 2; times++) {
    tab = await tab[way]();
    expect(tab.stage.summary?.scores).toEqual([0, 26, 26, 26]);
    expect(tab.stage.scores).toHaveLength(1);
  }
  await tab.proceed();
  tab = await tab[way]();
  expect(tab.stage.summary).toBeNull();
  expect(tab.hand).toEqual((await tab.player.state()).hand.toSorted());
});

test("a summary whose reply never came is shown next time", async () => {
  const tab = await Tab.on("last-card-of-a-moon");
  tab.player.intercept("/moves", (forward) => forward().then(() => silent(forward)));
  void tab.table.move(["AC"]);
  await passTime(1000);
  expect((await tab.reopen()).stage.summary?.moon).toBe(0);
});

test("a summary left for another game is there on coming back", async () => {
  const tab = await Tab.on("last-card-of-a-moon");
  const { id } = tab.state;
  await tab.move();
  await tab.table.newGame();
  await settle();
  expect([tab.stage.position.phase, tab.stage.summary]).toEqual(["pass", null]);
  tab.table.open(await tab.player.games.resume(id));
  await settle();
  expect(tab.stage.summary?.moon).toBe(0);
});

test("the last summary and then the result outlive their tab", async () => {
  let tab = await Tab.on("last-card-of-the-game");
  await tab.move();
  tab = await tab.reopen();
  expect([tab.stage.summary?.moon, tab.state.phase]).toEqual([0, "over"]);
  await tab.proceed();
  tab = await tab.reopen();
  expect([tab.stage.summary, tab.stage.position.phase]).toEqual([null, "over"]);
  expect(winnerHeadline(tab.state, [])).toBe("You win!");
  await tab.table.newGame();
  tab = await tab.reopen();
  expect(tab.stage.position.phase).toBe("pass");
});

test("a game that ended elsewhere shows its result only in the tab that had it", async () => {
  const tab = await Tab.on("last-card-of-the-game");
  await tab.player.games.move(tab.state, ["AC"]);
  expect((await tab.reload()).state.phase).toBe("over");
  expect((await tab.reopen()).state.phase).toBe("pass");
});

test("closing the page during the pass of hand 3 loses nothing", async () => {
  const player = new Player();
  const dealt = await player.newGame();
  await player.playUntil(dealt, ({ scores, hand }) => scores.length === 1 && hand.length === 1);
  const tab = await new Tab(player).start();
  await tab.move();
  await tab.proceed();
  tab.table.select(tab.hand.slice(0, 1));
  const seen = ({ hand, stage: { position } }: Tab) => [
    hand,
    position.totals,
    position.pass_offset,
  ];
  const before = seen(tab);
  expect(seen(await tab.reopen())).toEqual(before);
  expect(before.slice(1)).toEqual([(await player.state()).totals, 2]);
});

test("a game that was given up elsewhere has no result to come back to", async () => {
  const tab = await Tab.on("last-to-play");
  await tab.player.games.giveUp(tab.state);
  expect((await tab.reload()).state.phase).toBe("pass");
});

test("someone for whom the computer has played gets their cards, and not the summary", async () => {
  const tab = await Tab.on("last-card-of-a-moon");
  await tab.move();
  const { state } = tab;
  tab.table.open({ ...state, shared: sharedGame().shared });
  await settle();
  expect(tab.stage.summary?.moon).toBe(0);
  const { shared } = sharedGame({ played_for_you: { passes: 0, cards: 1 } });
  tab.table.open({ ...state, shared });
  await settle();
  expect([tab.stage.summary, tab.hand]).toEqual([null, state.hand.toSorted()]);
});
