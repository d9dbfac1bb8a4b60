/** A shared game, at Beto's table. Ana plays with no table. */
import { expect, test } from "vitest";
import { answer } from "../../../src/api/client";
import { STANDARD_RULES } from "../../../src/api/rules";
import type { GameEvent, State } from "../../../src/api/types";
import { Backlog } from "../../../src/game/controller/backlog";
import type { Settings } from "../../../src/settings/choices";
import { firstLegal, Player } from "../../support/player";
import { Tab } from "../../support/tab";
import { passTime, settle } from "../../support/time";

const tricks = (state: State) => state.tricks_won.reduce((sum, won) => sum + won);

async function sharedGame(settings?: Partial<Settings>) {
  const [ana, beto] = [new Player(), new Player()];
  const rules = { ...STANDARD_RULES, target: 500 };
  const body = { name: "Ana", level: "beginner", rules, hints: false, turn_seconds: null } as const;
  const { id, code } = await answer(
    ana.api.POST("/api/tables", { body: { ...body, open: false, watching: true, lasting: false } }),
  );
  await beto.api.POST("/api/tables/join", { body: { code, name: "Beto" } });
  await ana.api.POST("/api/tables/{id}/start", { params: { path: { id } } });
  const tab = await new Tab(beto, settings).start();

  /** Both move with no table, until `done` holds on a turn of Beto's. */
  async function playUntil(done: (state: State) => unknown): Promise<State> {
    for (;;) {
      await anaMoves();
      const state = await beto.games.read(id);
      if (!state.legal.length) continue;
      if (done(state)) return state;
      await beto.games.move(state, firstLegal(state));
    }
  }

  async function anaMoves(): Promise<void> {
    const state = await ana.games.read(id);
    if (state.legal.length) await ana.games.move(state, firstLegal(state));
  }

  /** Gives the table what its stream would bring, and returns that state. */
  async function deliver(to = tab): Promise<State> {
    const params = { path: { id }, query: { after: to.state.cursor } };
    const { state } = await answer(beto.api.GET("/api/tables/{id}/live", { params }));
    if (!state) throw new Error("The game has not begun.");
    to.table.receive(state);
    return state;
  }

  return { tab, playUntil, anaMoves, deliver };
}

test("the table stays busy from a move's reply until the stream brings the move", async () => {
  const { tab, anaMoves, deliver } = await sharedGame();
  await anaMoves();
  await tab.move();
  expect([tab.table.busy, tab.shown("pass")]).toEqual([true, []]);
  const state = await deliver();
  await settle();
  expect([tab.table.busy, tab.shown("pass").length]).toEqual([false, 1]);
  expect(tab.hand).toEqual(state.hand.toSorted());
});

test("a move that the stream brings before its reply is shown once", async () => {
  const { tab, anaMoves, deliver } = await sharedGame();
  await anaMoves();
  tab.player.intercept("/moves", async (forward) => {
    const reply = await forward();
    await deliver();
    return reply;
  });
  await tab.move();
  expect([tab.table.busy, tab.shown("pass").length]).toEqual([false, 1]);
  expect(tab.hand).toEqual((await tab.player.state()).hand.toSorted());
});

test("another's pass keeps the cards that are picked, and is not a new turn", async () => {
  const { tab, anaMoves, deliver } = await sharedGame();
  const picked = tab.hand.slice(0, 2);
  tab.table.select(picked);
  await anaMoves();
  await deliver();
  await settle();
  expect([tab.table.selected, tab.table.myTurn]).toEqual([picked, true]);
  expect(tab.shown("turn")).toHaveLength(1);
});

test("events that arrive while others are being shown follow them in order", async () => {
  const { tab, playUntil, deliver } = await sharedGame();
  await playUntil((state) => tricks(state) >= 1);
  const first = await deliver();
  await passTime(100);
  await playUntil((state) => tricks(state) >= 2);
  const second = await deliver();
  await settle();
  expect(tab.events.slice(2, -1)).toEqual([...first.events, ...second.events]);
  expect(tab.table.myTurn).toBe(true);
});

test("someone who fell behind sees who took each trick, in a hurry", async () => {
  const { tab, playUntil, deliver } = await sharedGame();
  const state = await playUntil((state) => tricks(state) >= 5);
  await deliver();
  expect(tab.stage.hurried).toBe(true);
  await settle();
  expect(tab.shown("trick")).toHaveLength(tricks(state));
  expect([tab.hand, tab.table.myTurn]).toEqual([state.hand.toSorted(), true]);
});

test("at six seats, all that can come between two turns is shown at the usual pace", async () => {
  const tab = await new Tab(new Player()).start();
  const rules = { ...STANDARD_RULES, seats: 6 };
  tab.table.open(await tab.player.games.create({ level: "beginner", rules, ranked: false }));
  // Six cards, the trick, the hand's end, a deal with no pass, and five cards.
  const events = Array<GameEvent>(14).fill({ type: "trick", winner: 1, points: 0, taken: [] });
  const backlog = new Backlog();
  backlog.add(events);
  void backlog.showOn(tab.stage);
  expect(tab.stage.hurried).toBe(false);
  await settle();
  expect(tab.shown("trick")).toHaveLength(events.length);
});

test("someone who fell several hands behind goes straight to where the game is", async () => {
  const { tab, playUntil, deliver } = await sharedGame();
  await playUntil(({ scores }) => scores.length === 4);
  const state = await deliver();
  await settle();
  expect(tab.shown("hand_over")).toEqual([]);
  expect([tab.hand, tab.table.myTurn]).toEqual([state.hand.toSorted(), true]);
});

test("a reload at each moment of a deal gives the right cards", async () => {
  const game = await sharedGame({ summary: false });
  await game.playUntil(({ hand }) => hand.length === 1);
  let tab = await game.tab.reload();
  await tab.move();
  await game.anaMoves();
  const { hand, scores } = await game.deliver(tab);
  expect([scores.length, hand.length]).toEqual([1, 13]);
  const stored = [...tab.player.localStorage];

  for (const moment of [0, 200, 600, 1200, 1800, 4000]) {
    for (const [key, text] of stored) tab.player.localStorage.set(key, text);
    tab.stage.reset(tab.stage.position, tab.stage.scores);
    tab = new Tab(tab.player, tab.settings);
    void tab.table.resume();
    await passTime(moment);
    tab = await tab.reload();
    expect([tab.hand, tab.table.myTurn]).toEqual([hand.toSorted(), true]);
  }
});

test("a person's card is shown as it arrives, with no pause for thinking", async () => {
  const { tab, playUntil, anaMoves, deliver } = await sharedGame();
  await playUntil(({ phase }) => phase === "play");
  await deliver();
  await settle();
  while (tab.table.myTurn) {
    await tab.move();
    await deliver();
    await settle();
  }
  const shown = tab.shown("play").length;
  await anaMoves();
  await deliver();
  await passTime(1);
  expect(tab.shown("play")).toHaveLength(shown + 1);
});

test("leaving in another tab ends the game here at once, even over a summary", async () => {
  const { tab, playUntil, deliver } = await sharedGame();
  await playUntil(({ scores }) => scores.length);
  await deliver();
  await settle();
  expect(tab.stage.summary).not.toBeNull();
  tab.table.receive(await tab.player.games.giveUp(tab.state));
  await settle();
  expect([tab.state.given_up, tab.stage.summary, tab.table.busy]).toEqual([true, null, false]);
});
