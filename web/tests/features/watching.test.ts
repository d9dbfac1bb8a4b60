import { expect, test } from "vitest";
import { answer } from "../../src/api/client";
import { Refusal } from "../../src/api/refusal";
import { STANDARD_RULES } from "../../src/api/rules";
import type { Rules, State } from "../../src/api/types";
import { finishedHands } from "../../src/features/coach/routes";
import { Muting } from "../../src/features/friends/muting.svelte";
import { latecomerNews } from "../../src/features/friends/news";
import { openGame } from "../../src/features/friends/openGame";
import { tables } from "../../src/features/friends/routes";
import { stopWatching } from "../../src/features/friends/watching";
import { SaveList } from "../../src/features/saves/list.svelte";
import { seatAvatar, seatName, seatNames } from "../../src/game/names";
import { aboutSide } from "../../src/game/naming";
import { narrate } from "../../src/game/screen/narration";
import { sideMarks, whileAway } from "../../src/game/standIns";
import { table } from "../../src/game/table";
import { isWatching } from "../../src/game/watching";
import { notices } from "../../src/ui/notices.svelte";
import { readStored } from "../../src/ui/storage";
import { announcements, player, reply, toasts } from "../support/page";
import { firstLegal, Player } from "../support/player";
import { settle } from "../support/time";

/** All that a screen reader was told. The page keeps only the latest few. */
let said: string[] = [];
table.listen((event) => {
  notices.announcements = [];
  narrate(event);
  said.push(...announcements());
});

/** Ana has begun a game with computers. */
async function anasTable(rules: Partial<Rules>) {
  said = [];
  const ana = new Player();
  const options = { level: "beginner", hints: true, open: false, watching: true } as const;
  const body = { ...options, name: "Ana", face: "buns", lasting: false } as const;
  const { id, code } = await answer(
    ana.api.POST("/api/tables", { body: { ...body, rules: { ...STANDARD_RULES, ...rules } } }),
  );
  await ana.api.POST("/api/tables/{id}/start", { params: { path: { id } } });

  /** Ana moves, and the page gets what its feed would bring, until `done`. */
  async function play(done: (state: State) => unknown) {
    for (let own = await ana.games.read(id); !done(own);) {
      own = await ana.games.move(own, firstLegal(own));
      const { state } = await tables.live(id, table.state?.cursor);
      if (state) table.receive(state);
      await settle();
    }
  }
  return { ana, id, code, play };
}

test.each([{}, { partners: true }, { seats: 6 }])(
  "a watcher is never spoken to as a player, under %j",
  async (rules) => {
    const { code, play } = await anasTable({ ...rules, target: 1 });
    await openGame(await tables.watch(code));
    expect([seatName(0), seatAvatar(0)]).toEqual(["Ana", { face: "buns" }]);
    expect([table.state?.turn, table.myTurn]).toEqual([0, false]);
    expect(whileAway(table.state)).toBe("waits");
    const sides = aboutSide(table.stage.position, 0, seatNames(), table.watching);
    expect(sides.who).toBe("partners" in rules ? "they" : "rival");

    const held: number[] = [];
    const stop = table.listen(() => held.push(...table.stage.position.held));
    await play((state) => state.phase === "over");
    stop();
    expect(Math.min(...held)).toBe(0);
    expect(table.stage.result).not.toBeNull();
    expect(said).toContainEqual(expect.stringMatching(/^Ana plays the /));
    expect(said.filter((words) => /\byour?\b/i.test(words))).toEqual([]);
    expect(table.state && finishedHands(table.state)).toEqual([]);
  },
);

test("watching leaves the player's own game as it was, and ends at it", async () => {
  const own = await player.newGame();
  const { id, code } = await anasTable({});
  await openGame(await tables.watch(code));
  expect(table.state?.id).toBe(id);
  expect((await player.games.me()).game).toBe(own.id);
  await stopWatching(id);
  expect([table.state?.id, table.myTurn]).toEqual([own.id, true]);
  await expect(tables.live(id)).rejects.toMatchObject({ reason: "no_such_table" });
});

test("a latecomer's seat is the computer's until the deal that gives them their cards", async () => {
  const { ana, id, code, play } = await anasTable({});
  const before = await ana.games.read(id);
  await openGame(await tables.join(code, { name: "Cris", face: null }));
  expect(latecomerNews(before, await ana.games.read(id), "player")).toEqual([
    "Cris will play from the next deal, in the place of Lola.",
  ]);
  const promised = await ana.games.read(id);
  await play((state) => state.scores.length);
  expect(latecomerNews(promised, await ana.games.read(id), "player")).toEqual([]);

  const dealt = said.indexOf("Hand 2");
  expect(said.slice(0, dealt).filter((words) => words.startsWith("Lola plays"))).toHaveLength(13);
  expect(said.slice(0, dealt).filter((words) => /\byour?\b|Cris/i.test(words))).toEqual([]);
  const own = await player.games.read(id);
  expect([table.watching, table.myTurn, seatName(0)]).toEqual([false, true, "You"]);
  expect(table.stage.position.hand).toEqual(own.hand);
  expect(sideMarks(own, 0, seatNames())).toEqual(["From hand 2"]);
  expect(finishedHands(own)).toEqual([]);
  expect(readStored("game", "sessionStorage")).toBe(id);
});

test("giving up a promised seat as its deal comes leads to the game, and does not give it up", async () => {
  const { ana, id, code } = await anasTable({});
  await openGame(await tables.join(code, { name: "Cris", face: null }));
  await ana.playUntil(await ana.games.read(id), (state) => state.scores.length);
  await expect(stopWatching(id)).rejects.toMatchObject({ reason: "already_playing" });
  await settle();
  expect([table.state?.id, table.state?.given_up, table.myTurn]).toEqual([id, false, true]);
});

test.each([true, false])(
  "giving up warns of walking out at an open table alone: %s",
  async (open) => {
    const { ana, id, code, play } = await anasTable({});
    await openGame(await tables.join(code, { name: "Cris", face: null }));
    const path = { params: { path: { id } } };
    await ana.api.POST("/api/tables/{id}/settings", { ...path, body: { open, lasting: false } });
    await play((state) => state.scores.length);
    void table.giveUp();
    const atTheTable = await reply(false);
    expect(atTheTable.includes("This is an open table")).toBe(open);

    table.open(await player.newGame());
    const list = new SaveList();
    await list.read();
    for (const entry of list.entries ?? []) void list.giveUp(entry);
    expect(await reply(false)).toBe(atTheTable);
  },
);

test("a watcher whose place was filled is told so, and leaves the table", async () => {
  const { code } = await anasTable({});
  await openGame(await tables.watch(code));
  await table.fail(new Refusal(409, "too_many_watchers", { limit: 300 }));
  expect(toasts()).toEqual(["300 people are already watching that table. Try again later."]);
  expect(isWatching(table.state)).toBe(false);
});

test("a person stays muted after a reload, at that table alone", () => {
  const [here, elsewhere] = [{ first: "a" }, { first: "b" }];
  new Muting().mute(here, "Beto", true);
  const reloaded = new Muting();
  const asked = [reloaded.has(here, "Beto"), reloaded.has(here, "Ana")];
  expect([...asked, reloaded.has(elsewhere, "Beto")]).toEqual([true, false, false]);
  reloaded.mute(here, "Beto", false);
  expect(new Muting().has(here, "Beto")).toBe(false);
});
