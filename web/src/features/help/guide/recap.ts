/** Why the guided hand went as it did: each trick that cost the player points, and its cause. */
import { answer, api } from "../../../api/client";
import { complain } from "../../../api/refusal";
import type { components } from "../../../api/schema";
import type { Play, State } from "../../../api/types";
import { PLAYER, SEATS } from "../../../board/model/seats";
import { panels } from "../../../ui/panels.svelte";
import { t } from "../../../ui/words/words.svelte";
import { guide } from "./guide.svelte";
import { QUEEN, the, under } from "./reading";
import RecapPanel from "./RecapPanel.svelte";

type Step = components["schemas"]["Step"];

export interface Cost {
  number: number;
  plays: Play[];
  points: number;
  why: string;
}

export interface Recap {
  scores: number[];
  /** The seat that took every point, if one did. */
  moon: number | undefined;
  queen: number;
  costs: Cost[];
  target: number;
}

function cause(own: Step, before: Step | undefined): string {
  const [card = ""] = own.cards;
  const args = { card: the(card) };
  const top = before?.trick.find(({ seat }) => seat === before.taking)?.card;
  if (!top) return t("guide-cause.led", args);
  const duck = under(own.legal, top).at(-1);
  if (duck) return t("guide-cause.could-duck", { ...args, lower: the(duck) });
  return t(own.legal.length === 1 ? "guide-cause.only" : "guide-cause.all-high", args);
}

function costs(steps: Step[], endings: Step[]): Cost[] {
  return endings.flatMap((end, n) => {
    const points = (end.points[PLAYER] ?? 0) - (endings[n - 1]?.points[PLAYER] ?? 0);
    const trick = steps.filter((step) => step.trick_number === end.trick_number);
    const at = trick.findIndex(({ seat }) => seat === PLAYER);
    const own = trick[at];
    if (!points || !own) return [];
    return { number: end.trick_number, plays: end.trick, points, why: cause(own, trick[at - 1]) };
  });
}

async function readRecap({ id, first_hand: n, rules }: State): Promise<Recap> {
  const { steps, scores } = await answer(
    api.GET("/api/games/{id}/hands/{n}", { params: { path: { id, n } } }),
  );
  const endings = steps.filter((step) => step.trick.length === SEATS.length);
  const scorers = SEATS.filter((seat) => endings.at(-1)?.points[seat]);
  return {
    scores,
    moon: scorers.length === 1 ? scorers[0] : undefined,
    queen: endings.find(({ trick }) => trick.some(({ card }) => card === QUEEN))?.taking ?? PLAYER,
    costs: costs(steps, endings),
    target: rules.target,
  };
}

/** Explains the guided hand, which ends the guide. */
export async function showRecap(game: State): Promise<void> {
  try {
    const recap = await readRecap(game);
    guide.explained = game.id;
    guide.stop();
    if (panels.stack.at(-1)?.component !== RecapPanel) await panels.show(RecapPanel, { recap });
  } catch (error) {
    complain(error);
  }
}
