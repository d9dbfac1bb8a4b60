/** The coach's routes. What is said of a finished hand never changes, so it is asked for once. */
import { answer, api } from "../../api/client";
import type { Schemas, State } from "../../api/types";

export type Hint = Schemas["Hint"];
export type Count = Schemas["Count"];
export type Steps = Schemas["Steps"];
export type Step = Schemas["Step"];
export type Par = Schemas["Par"];
export type Review = Schemas["Review"];
export type Decision = Schemas["Decision"];

const at = (id: string, n: number) => ({ params: { path: { id, n } } });

function remembered<T>(ask: (id: string, hand: number) => Promise<T>) {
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
  hint: ({ id, version }: State) =>
    answer(api.POST("/api/games/{id}/hint", { params: { path: { id } }, body: { version } })),
  steps: remembered((id, n) => answer(api.GET("/api/games/{id}/hands/{n}", at(id, n)))),
  par: remembered((id, n) => answer(api.GET("/api/games/{id}/hands/{n}/par", at(id, n)))),
  review: remembered((id, n) => answer(api.GET("/api/games/{id}/hands/{n}/review", at(id, n)))),
  progress: (id: string, n: number) =>
    answer(api.GET("/api/games/{id}/hands/{n}/review/progress", at(id, n))),
  retry: (id: string, n: number, move: number) =>
    answer(api.POST("/api/games/{id}/hands/{n}/retry", { ...at(id, n), body: { move } })),
  code: (id: string, n: number) =>
    answer(api.GET("/api/games/{id}/hands/{n}/challenge", at(id, n))),
  accept: (code: string) => answer(api.POST("/api/challenges", { body: { code } })),
  daily: () => answer(api.POST("/api/challenges/daily")),
};

export const finishedHands = (game: State) => game.scores.map((_, n) => game.first_hand + n);
