import { expect, test } from "vitest";
import { STANDARD_RULES } from "../../../src/api/rules";
import type { Level } from "../../../src/api/types";
import { answerLost, firstLegal, hostFile, Player, refused } from "../../support/player";
import { Tab } from "../../support/tab";
import { passTime, settle } from "../../support/time";

/** The player holds every club, and leads. Each rival then has thirteen cards to choose from. */
async function holdingEveryClub(level: Level = "master"): Promise<Tab> {
  const player = new Player();
  const body = { ...JSON.parse(hostFile("every-club")), level };
  await player.api.POST("/api/games/import", { body });
  return new Tab(player).start();
}

/** Each of the next steps takes the host `ms`. Gives a count of those that have been asked for. */
function slowSteps({ player }: Tab, ms: number): () => number {
  let asked = 0;
  for (let n = 0; n < 100; n++) {
    player.intercept("/step", async (forward) => {
      asked += 1;
      await new Promise((resolve) => setTimeout(resolve, ms));
      return forward();
    });
  }
  return () => asked;
}

/** Plays the two of clubs, and gives the milliseconds after which each event was shown. */
async function timesOfATrick(tab: Tab): Promise<number[]> {
  const [began, times] = [performance.now(), [] as number[]];
  tab.table.listen(() => times.push(performance.now() - began));
  await tab.move("2C");
  return times;
}

function expectOneTrick(tab: Tab): void {
  expect(tab.shown("play").map(({ seat }) => seat)).toEqual([0, 1, 2, 3]);
  expect([tab.table.myTurn, tab.hand.length, tab.toasts]).toEqual([true, 12, []]);
}

/** The player has led, and the first master has answered. The second's step is held back. */
async function midTrick(): Promise<{ tab: Tab; release: () => void }> {
  const tab = await holdingEveryClub();
  tab.player.intercept("/step", (forward) => forward());
  const release = tab.player.hold("/step");
  void tab.table.move(["2C"]);
  await passTime(2000);
  expect(tab.trick).toHaveLength(2);
  return { tab, release };
}

test("each master's card is shown as it is chosen, and the next master is seen to think", async () => {
  const tab = await holdingEveryClub();
  slowSteps(tab, 1000);
  void tab.table.move(["2C"]);
  await passTime(1);
  for (const seat of [1, 2, 3]) {
    await passTime(998);
    const { awaitsHost, position } = tab.stage;
    expect([tab.trick.length, position.turn, position.taking]).toEqual([seat, seat, 0]);
    expect([awaitsHost, tab.table.myTurn]).toEqual([true, false]);
    await passTime(2);
    expect([tab.trick.length, tab.stage.awaitsHost]).toEqual([seat + 1, false]);
  }
  await settle();
  expectOneTrick(tab);
});

test.each([0, 300, 540])("masters who take %i ms keep the experts' pace", async (ms) => {
  const [masters, experts] = [await holdingEveryClub(), await holdingEveryClub("expert")];
  const asked = [slowSteps(masters, ms), slowSteps(experts, ms)];
  expect(await timesOfATrick(masters)).toEqual(await timesOfATrick(experts));
  expect(asked.map((count) => count())).toEqual([3, 0]);
});

test("the masters think on while a trick waits for a tap, and in a pass", async () => {
  const player = new Player();
  const tab = await new Tab(player, { level: "master", holdTrick: true }).start();
  slowSteps(tab, 1000);
  void tab.table.move(firstLegal(tab.state));
  await passTime(900);
  for (const seat of [1, 2, 3]) {
    expect(tab.stage.position).toMatchObject({ phase: "pass", turn: seat });
    await passTime(1000);
  }
  await settle();
  await tab.move();
  expect([tab.stage.holding, tab.state.turn]).toEqual([true, 0]);
});

test("a step whose answer is lost is asked for again, and no card is missed", async () => {
  const tab = await holdingEveryClub();
  tab.player.intercept("/step", answerLost);
  await tab.move("2C");
  expectOneTrick(tab);
});

test("a reload in the masters' turns shows the table as it stood, and plays on", async () => {
  const { tab } = await midTrick();
  const reloaded = await tab.reload();
  expect(reloaded.shown("open")[0]?.state.trick).toEqual(tab.stage.position.trick);
  expect(reloaded.shown("play").map(({ seat }) => seat)).toEqual([2, 3]);
  expect([reloaded.table.myTurn, reloaded.hand.length]).toEqual([true, 12]);
});

test("a tab still shows every card after another tab has played the masters' turns", async () => {
  const { tab, release } = await midTrick();
  const other = await new Tab(tab.player).start();
  await tab.table.refresh();
  release();
  await settle();
  expectOneTrick(tab);
  expect(other.state.last_trick).toEqual(tab.state.last_trick);
});

test("an undo in another tab ends the masters' turns", async () => {
  const { tab, release } = await midTrick();
  await tab.player.games.undo(tab.state);
  release();
  await settle();
  expect(tab.toasts).toEqual([expect.stringContaining("played on somewhere else")]);
  expect([tab.table.myTurn, tab.hand.length, tab.trick]).toEqual([true, 13, []]);
});

test("a step that is refused is explained once, and waits to be tried again", async () => {
  const tab = await holdingEveryClub();
  tab.player.intercept("/step", refused(409, "no_master"));
  await tab.move("2C");
  expect(tab.toasts).toEqual([expect.stringContaining("The master could not start")]);
  expect([tab.table.stuck, tab.table.busy, tab.stage.awaitsHost]).toEqual([true, false, false]);
  tab.toasts.length = 0;
  await tab.start();
  expectOneTrick(tab);
});

test("a stale step whose game cannot be read again is not asked for without end", async () => {
  const tab = await holdingEveryClub();
  tab.player.intercept("/step", refused(409, "stale_version"));
  tab.player.intercept("?think_ms=0", refused(409, "no_master"));
  await tab.move("2C");
  expect([tab.table.stuck, tab.table.busy]).toEqual([true, false]);
});

test("a game that is left in the masters' turns asks for no more of them", async () => {
  const { tab, release } = await midTrick();
  const asked = slowSteps(tab, 0);
  await tab.table.newGame({ level: "beginner", rules: STANDARD_RULES });
  release();
  await settle();
  expect([asked(), tab.state.level, tab.table.myTurn]).toEqual([0, "beginner", true]);
});

test("finishing the hand shows every card in a hurry, and then the summary", async () => {
  const tab = await holdingEveryClub();
  const hurried: boolean[] = [];
  tab.table.listen(({ type }) => type === "play" && hurried.push(tab.stage.hurried));
  void tab.table.finish();
  await settle();
  expect(hurried).toEqual(Array(52).fill(true));
  expect(tab.stage.summary?.scores).toEqual([0, 26, 26, 26]);
});
