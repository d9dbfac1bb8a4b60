/** The page's own table, panels and settings, for the features that use them. Nothing is drawn. */
import { beforeEach } from "vitest";
import { useTransport } from "../../src/api/transport.svelte";
import type { State } from "../../src/api/types";
import { table } from "../../src/game/table";
import { defaults } from "../../src/settings/choices";
import { settings } from "../../src/settings/settings.svelte";
import type { Question } from "../../src/ui/confirm";
import { notices, textOf } from "../../src/ui/notices.svelte";
import { panels } from "../../src/ui/panels.svelte";
import { setLanguage } from "../../src/ui/words/words.svelte";
import { firstLegal, Player } from "./player";
import { passTime, settle } from "./time";

/** Each test has a new one. */
export let player: Player;

beforeEach(async () => {
  player = new Player();
  useTransport(player.transport);
  Object.assign(settings, defaults());
  localStorage.clear();
  notices.toasts = [];
  notices.announcements = [];
  await setLanguage("en");
});

export function open(state: State): State {
  table.open(state);
  return state;
}

export const openPosition = async (position: string) => open(await player.importGame(position));

/** Moves, with the first legal cards unless told, and lets all that follows happen. */
export async function move(...cards: string[]): Promise<void> {
  void table.move(cards.length || !table.state ? cards : firstLegal(table.state));
  await settle();
}

export const toasts = () => notices.toasts.map(({ text }) => textOf(text));
export const announcements = () => notices.announcements.map(({ text }) => text);

/** Answers the question that the page is asking, and gives its text. */
export async function reply(agrees: boolean): Promise<string> {
  await passTime(0);
  const question = panels.stack.at(-1)?.props as Question & { agree: () => void };
  if (agrees) question.agree();
  else panels.close();
  await passTime(0);
  return question.text;
}
