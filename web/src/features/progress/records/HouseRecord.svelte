<!-- @component The records of one set of house rules. -->
<script lang="ts">
  import { rulesName, unusualOptions } from "../../../game/setup/ruleWords";
  import { presetOf } from "../../../settings/rules";
  import { formatNumber } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";
  import type { LevelRecords } from "../parts/types";
  import Block from "./Block.svelte";

  let { record }: { record: LevelRecords["house"][number] } = $props();

  const { rules } = $derived(record);
  const pair = (one: number | null, other: number | null) =>
    `${formatNumber(one)} / ${formatNumber(other)}`;
  const rows = $derived<[string, string][]>([
    [t("records-house.games"), pair(record.won, record.games)],
    [t("records-extremes"), pair(record.best_game, record.worst_game)],
    [t("records-figure.hands"), formatNumber(record.hands)],
    [t("records-house.hands"), pair(record.best_hand, record.worst_hand)],
    [t("records-figure.points_per_hand"), formatNumber(record.points_per_hand, 1)],
  ]);
</script>

<Block
  title="{rulesName(rules)} · {t('records-target', { target: rules.target })}"
  {rows}
  note={presetOf(rules) ? undefined : unusualOptions(rules).join(" · ")}
/>
