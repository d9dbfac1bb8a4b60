/** The coach's routes. What is said of a finished hand never changes, so it is asked for once. */
import { answer, api } from "../../api/client";
import type { Schemas, State } from "../../api/types";
import { PLAYER } from "../../board/model/seats";
import { isWatching, lateFrom } from "../../game/watching";

export type Hint = Schemas["Hint"];
export type Option = Schemas["Option"];
export type Remark = Schemas["Remark"];
export type Lesson = Schemas["Lesson"];
export type Count = Schemas["Count"];
export type Steps = Schemas["Steps"];
export type Step = Schemas["Step"];
export type Par = Schemas["Par"];
export type Review = Schemas["Review"];
export type ReviewProgress = Schemas["ReviewProgress"];
export type Decision = Schemas["Decision"];

const pathOf = (id: string, n: number) => ({ params: { path: { id, n } } });

function cached<T>(ask: (id: string, hand: number) => Promise<T>) {
  const answers = new Map<string, Promise<T>>();
  return (id: string, hand: number): Promise<T> => {
    const key = `${id} ${hand}`;
    const asked = answers.get(key) ?? ask(id, hand);
    answers.set(key, asked);
    asked.catch(() => answers.delete(key));
    return asked;
  };
}

export const coach = {
  lesson: ({ id, version }: State) =>
    answer(api.POST("/api/games/{id}/lesson", { params: { path: { id } }, body: { version } })),
  recap: (id: string, n: number) =>
    answer(api.GET("/api/games/{id}/hands/{n}/recap", pathOf(id, n))),
  hint: ({ id, version }: State) =>
    answer(api.POST("/api/games/{id}/hint", { params: { path: { id } }, body: { version } })),
  beliefs: ({ id, version }: State) =>
    answer(api.POST("/api/games/{id}/beliefs", { params: { path: { id } }, body: { version } })),
  pastBeliefs: (id: string, n: number, move: number) =>
    answer(
      api.GET("/api/games/{id}/hands/{n}/beliefs", {
        params: { path: { id, n }, query: { move } },
      }),
    ),
  steps: cached((id, n) => answer(api.GET("/api/games/{id}/hands/{n}", pathOf(id, n)))),
  par: cached((id, n) => answer(api.GET("/api/games/{id}/hands/{n}/par", pathOf(id, n)))),
  /** Has one more decision judged. */
  progress: (id: string, n: number) =>
    answer(api.GET("/api/games/{id}/hands/{n}/review/progress", pathOf(id, n))),
  retry: (id: string, n: number, move: number) =>
    answer(api.POST("/api/games/{id}/hands/{n}/retry", { ...pathOf(id, n), body: { move } })),
  code: (id: string, n: number) =>
    answer(api.GET("/api/games/{id}/hands/{n}/challenge", pathOf(id, n))),
  accept: (code: string) => answer(api.POST("/api/challenges", { body: { code } })),
};

/** The puzzles that these hands' mistakes became. A player keeps no more than 30. */
export const puzzlesOf = (reviews: Review[]) =>
  reviews.flatMap(({ mistakes }) => mistakes.flatMap(({ puzzle }) => puzzle ?? [])).slice(-30);

/** Null if the player made no choice in these hands, which is not the same as losing nothing. */
export const pointsLostIn = (reviews: Review[]) =>
  reviews.some(({ decisions }) => decisions.length)
    ? reviews.reduce((sum, one) => sum + one.points_lost, 0)
    : null;

/** Those at which the player had a seat. */
export const finishedHands = (game: State) =>
  game.scores
    .map((_, n) => game.first_hand + n)
    .filter((hand) => !isWatching(game) && hand >= lateFrom(game, PLAYER));
