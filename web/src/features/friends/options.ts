import { t } from "../../ui/words/words.svelte";
import type { Table } from "./routes";

type Options = Pick<Table, "level" | "turn_seconds" | "hints">;

export const optionsLine = ({ level, turn_seconds: seconds, hints }: Options) =>
  [
    `${t("difficulty")}: ${t(`level-${level}`)}`,
    seconds ? t("friends-clock.each", { seconds }) : t("friends-clock.none"),
    t(hints ? "friends-hints.on" : "friends-hints.off"),
  ].join(" · ");

export const targetAndOptions = (table: Options & Pick<Table, "rules">) =>
  `${t("friends-lobby.target", { target: table.rules.target })} · ${optionsLine(table)}`;

export const tableTitle = ({ title, code }: { title: string | null; code: string | null }) =>
  title ?? (code ? t("friends-lobby", { code }) : t("friends-lasting"));
