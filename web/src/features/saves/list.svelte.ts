/** Named saves and parked games as one list, and what can be done with each. */
import { answer, api } from "../../api/client";
import { games } from "../../api/games";
import { Refusal } from "../../api/refusal";
import type { components } from "../../api/schema";
import type { State } from "../../api/types";
import { giveUpQuestion } from "../../game/controller/questions";
import { table } from "../../game/table";
import { confirm } from "../../ui/confirm";
import { toast } from "../../ui/notices.svelte";
import { t } from "../../ui/words/words.svelte";
import { openStudy } from "./study.svelte";

type GameSummary = components["schemas"]["GameSummary"];

export interface Entry {
  /** The save's id, or for a parked game its own. */
  id: string;
  /** A parked game has none. */
  name: string | null;
  time: Date;
  game: GameSummary;
  /** The game as it stands now, if it is still open. */
  present?: GameSummary;
  /** A deleted save stays in the list for now, so that it can be restored. */
  deleted?: boolean;
}

/** Whether loading it can only open a study copy, as its hand or its game has ended since. */
export const opensCopy = ({ game, present }: Entry) =>
  !game.over && !game.given_up && present?.hands !== game.hands;

const path = ({ id }: Entry) => ({ params: { path: { id } } });

async function readEntries(): Promise<{ entries: Entry[]; partial: boolean }> {
  const [{ saves, partial }, { games: unfinished, partial: someGames }] = await Promise.all([
    answer(api.GET("/api/saves")),
    answer(api.GET("/api/games")),
  ]);
  const named = saves.map(({ id, name, saved, game }): Entry => {
    const present = unfinished.find((open) => open.id === game.id);
    return { id, name, time: new Date(saved), game, present };
  });
  // A game is listed once: not if it is on the table, nor if a save stands for it.
  const saved = ({ id, version }: GameSummary) =>
    saves.some(({ game }) => game.id === id && game.version === version);
  const parked = unfinished
    .filter((game) => game.id !== table.state?.id && !saved(game))
    .map((game) => ({ id: game.id, name: null, time: new Date(game.played), game, present: game }));
  const entries = [...named, ...parked].sort((a, b) => b.time.getTime() - a.time.getTime());
  return { entries, partial: partial || someGames };
}

function askToGoBack(ranked: boolean): Promise<boolean> {
  const cost = t(ranked ? "ranked-help.text" : "load-back.text");
  const title = t(ranked ? "ranked-help" : "load-back");
  return confirm({ title, text: `${t("refusal-load_is_help")} ${cost}`, action: t("load") });
}

/** Going back in an open hand is help, which the host refuses until the player has agreed. */
async function requestLoad(entry: Entry) {
  const request = (accept_help: boolean) =>
    answer(api.POST("/api/saves/{id}/load", { ...path(entry), body: { accept_help } }));
  try {
    return await request(false);
  } catch (error) {
    if (!(error instanceof Refusal && error.reason === "load_is_help")) throw error;
    return (await askToGoBack(error.details.ranked !== false)) ? request(true) : undefined;
  }
}

export async function load(entry: Entry): Promise<void> {
  if (entry.name === null) return table.open(await games.resume(entry.id));
  const loaded = await requestLoad(entry);
  if (!loaded) return;
  const state = loaded.state as State;
  if (loaded.outcome === "copied") {
    return openStudy(state, entry.present ? "hand-finished" : "game-ended");
  }
  table.open(state);
  if (loaded.outcome === "undone") toast(t("load-undone"));
}

export class SaveList {
  entries = $state<Entry[]>();
  /** The server is out of reach, so only the device's are listed. */
  partial = $state(false);

  async read(): Promise<void> {
    ({ entries: this.entries, partial: this.partial } = await readEntries());
  }

  /** Reads the open games again, which help may have changed, and keeps the list's order. */
  async update(): Promise<void> {
    const { games: unfinished } = await answer(api.GET("/api/games"));
    for (const entry of this.entries ?? []) {
      entry.present = unfinished.find((open) => open.id === entry.game.id);
    }
  }

  /** Naming a parked game makes a save of it. */
  async rename(entry: Entry, name: string): Promise<void> {
    const saved = await answer(
      entry.name === null
        ? api.POST("/api/saves", { body: { game: entry.id, name } })
        : api.PATCH("/api/saves/{id}", { ...path(entry), body: { name } }),
    );
    Object.assign(entry, { id: saved.id, name: saved.name });
  }

  async delete(entry: Entry): Promise<void> {
    await api.DELETE("/api/saves/{id}", path(entry));
    entry.deleted = true;
  }

  async restore(entry: Entry): Promise<void> {
    await api.POST("/api/saves/{id}/restore", path(entry));
    entry.deleted = false;
  }

  /** There is no way back from giving a game up, so this asks. */
  async giveUp(entry: Entry): Promise<void> {
    if (!(await confirm(giveUpQuestion(entry.game, "parked.give-up")))) return;
    await api.POST("/api/games/{id}/give-up", path(entry));
    this.entries = this.entries?.filter((other) => other !== entry);
    await this.update();
  }
}
