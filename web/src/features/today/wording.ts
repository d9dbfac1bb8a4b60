/** The sentences that are made from a day's figures. */
import { formatDay } from "../../game/daily";
import { t } from "../../ui/words/words.svelte";
import type { DayResult, Others, Today } from "./today.svelte";

/** With fewer players than this, "in 100" would say more than is known. */
const ENOUGH_FOR_A_SHARE = 10;

const withHelp = (text: string, helped: boolean) =>
  helped ? t("daily-score.helped", { text }) : text;

export const scoreText = (score: number, helped: boolean) =>
  withHelp(t("daily-score", { score }), helped);

export const hasResult = ({ score, puzzles }: Today) =>
  score !== null || puzzles.some(({ solved }) => solved !== null);

/** It names no card, answer or par, so it tells nothing to someone who has yet to play. */
export function sharedText(today: Today): string {
  const { day, score, helped, puzzles, puzzles_solved: solved, streak } = today;
  const answered = puzzles.some((one) => one.solved !== null);
  return [
    t("today-share.heading", { day: formatDay(day) }),
    score !== null && t("today-share.hand", { score: scoreText(score, helped) }),
    answered && t("today-share.puzzles", { solved, of: puzzles.length }),
    streak > 0 && t("streak", { days: streak }),
  ]
    .filter(Boolean)
    .join("\n");
}

/** A headline, and the line that goes under it. */
export function comparison({ players, beaten, tied, beaten_in_100 }: Others): [string, string] {
  if (beaten_in_100 === null) return [t("today-others.nobody"), ""];
  if (players === 1) {
    return [t("today-others.one", { result: beaten ? "better" : tied ? "same" : "worse" }), ""];
  }
  if (tied === players) return [t("today-others.all-tied", { players }), ""];
  if (players < ENOUGH_FOR_A_SHARE) {
    const ties = tied ? t("today-others.tied", { tied }) : "";
    return [t("today-others.few", { beaten, players }), ties];
  }
  return [
    t("today-others.many", { share: beaten_in_100 }),
    t("today-others.of", { players, tied }),
  ];
}

/** A day of the calendar, for a screen reader. */
export function dayText(day: string, result: DayResult | undefined): string {
  const date = formatDay(day);
  if (!result) return date;
  const score = scoreText(result.score, result.helped);
  return t(result.on_time ? "today-calendar.played" : "today-calendar.played-late", {
    date,
    score,
  });
}

export const weekdayName = (day: string, weekday: "short" | "long") =>
  formatDay(day, { day: undefined, month: undefined, weekday });

export const monthName = (month: string) =>
  formatDay(`${month}-01`, { day: undefined, year: "numeric" });
