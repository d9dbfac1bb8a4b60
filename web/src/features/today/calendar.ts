/** Days are written YYYY-MM-DD and months YYYY-MM. All sums are in UTC, which has no summer time. */

const DAY = 86_400_000;
export const WEEK = 7;
const [MONDAY, SUNDAY] = [1, 7];

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);

/** The date by this browser's clock. */
export const localDay = (now = new Date()) =>
  dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

export const addDays = (day: string, days: number) => dayAt(Date.parse(day) + days * DAY);

export const monthOf = (day: string) => day.slice(0, 7);

export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  return monthOf(dayAt(first.setUTCMonth(first.getUTCMonth() + months)));
}

/** The seven days that end with `last`. */
export const weekTo = (last: string) =>
  Array.from({ length: WEEK }, (_, n) => addDays(last, n + 1 - WEEK));

/** The whole weeks that hold a month. `firstWeekday` is 1 for Monday, up to 7 for Sunday. */
export function weeksOf(month: string, firstWeekday: number): string[][] {
  const first = `${month}-01`;
  const before = (new Date(first).getUTCDay() - firstWeekday + WEEK) % WEEK;
  const weeks = [];
  for (let day = addDays(first, -before); monthOf(day) <= month; day = addDays(day, WEEK)) {
    weeks.push(weekTo(addDays(day, WEEK - 1)));
  }
  return weeks;
}

type WeekInfo = { firstDay: number };

/** The day on which a language's weeks begin: in the player's country, if `tags` name one. */
export function firstWeekday(language: string, tags: readonly string[]): number {
  const tag = tags.find((one) => one.toLowerCase().startsWith(`${language}-`)) ?? language;
  const usual = language === "en" ? SUNDAY : MONDAY;
  try {
    // Browsers have it under one of two names, or not at all.
    const locale = new Intl.Locale(tag) as { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo };
    return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? usual;
  } catch {
    return usual;
  }
}
