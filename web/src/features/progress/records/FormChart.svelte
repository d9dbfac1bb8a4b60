<script lang="ts">
  import { SEATS } from "../../../board/model/seats";
  import { t } from "../../../ui/words/words.svelte";
  import { calendarDay } from "../parts/days";
  import type { LevelRecords } from "../parts/types";
  import Block from "./Block.svelte";
  import LineChart from "./LineChart.svelte";

  let { games }: { games: LevelRecords["recent"] } = $props();

  const ticks = $derived(
    SEATS.map((n) => ({ value: n + 1, label: t("records-place", { place: n + 1 }) })),
  );
  const points = $derived(
    games.map(({ day, level, place, total, helped }) => ({
      day,
      value: place,
      hollow: helped,
      title: [calendarDay(day), t(`level-${level}`), t("records-points", { total })].join(" · "),
    })),
  );
  const places = $derived(games.map((game) => game.place).join(", "));
</script>

<Block
  title={t("records-form")}
  note={games.some((game) => game.helped) ? t("records-form.helped") : undefined}
>
  <LineChart label={t("records-form.label", { places })} {points} {ticks} />
</Block>
