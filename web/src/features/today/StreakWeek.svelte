<!-- @component The streak and the last seven days. A tap opens the calendar. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Flame from "@lucide/svelte/icons/flame";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { weekTo } from "./calendar";
  import CalendarPanel from "./CalendarPanel.svelte";
  import Row from "./Row.svelte";
  import type { Today } from "./today.svelte";
  import { weekdayName } from "./wording";

  let { today }: { today: Today } = $props();

  const { streak, score } = $derived(today);
  const line = $derived(score !== null ? "tomorrow" : streak ? "keep" : "begin");
  const kept = (day: string) => today.days.some((one) => one.day === day && one.on_time);
</script>

<Row
  icon={Flame}
  heading={t("streak", { days: streak })}
  line={t(`streak.${line}`)}
  marksBelow
  data-action="calendar"
  data-streak={streak}
  onclick={() => panels.show(CalendarPanel, { today })}
>
  {#each weekTo(today.day) as day (day)}
    <!-- The calendar tells each day to a screen reader. -->
    <span class={["day", { now: day === today.day }]} aria-hidden="true">
      <span class={["dot", { kept: kept(day) }]}>
        {#if kept(day)}<Check size={14} strokeWidth={4} />{/if}
      </span>
      {day === today.day ? t("today") : weekdayName(day, "short")}
    </span>
  {/each}
</Row>

<style>
  .day {
    display: grid;
    flex: 1 1 0;
    justify-items: center;
    gap: 2px;
    min-width: 0;
    color: var(--text-soft);
    font-size: 0.75rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .now {
    color: var(--gold);
    font-weight: 900;
  }
  .dot {
    display: grid;
    place-content: center;
    width: 22px;
    height: 22px;
    border: 1.5px solid rgb(255 255 255 / 0.35);
    border-radius: 50%;
  }
  .now .dot,
  .kept {
    border-color: var(--gold);
  }
  .kept {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
