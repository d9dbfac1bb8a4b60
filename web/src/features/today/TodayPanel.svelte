<!-- @component The day's hand and puzzles, the streak, and every other way to practise. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import { explain } from "../../api/refusal";
  import { formatDay } from "../../game/daily";
  import Entries from "../../game/Entries.svelte";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import DailyHand from "./DailyHand.svelte";
  import DailyPuzzles from "./DailyPuzzles.svelte";
  import ShareResultPanel from "./ShareResultPanel.svelte";
  import StreakWeek from "./StreakWeek.svelte";
  import { LiveToday } from "./today.svelte";
  import { hasResult } from "./wording";

  const live = new LiveToday();
  const { today, others, failure } = $derived(live);
</script>

<Panel title={today ? t("today.dated", { day: formatDay(today.day) }) : t("today")}>
  {#if today}
    <div class="today" data-today={today.day}>
      <DailyHand {today} {others} />
      <div class="rest">
        <DailyPuzzles {today} />
        <StreakWeek {today} />
        {#if hasResult(today)}
          <Button
            kind={today.score === null ? "normal" : "primary"}
            icon={Share}
            data-action="share-today"
            onclick={() => panels.show(ShareResultPanel, { today })}
          >
            {t("today-share")}
          </Button>
        {/if}
      </div>
    </div>
  {:else}
    <div class="waiting">
      {#if failure}
        <p role="alert">{explain(failure)}</p>
        <Button onclick={live.refresh}>{t("progress-retry")}</Button>
      {:else}
        <p class="soft" role="status">{t("loading")}</p>
      {/if}
    </div>
  {/if}
  <Entries under="today" look="bar" />
</Panel>

<style>
  .today,
  .rest {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }
  /* About as tall as what will come, so that the entries move little under a finger. */
  .waiting {
    display: grid;
    place-content: center;
    gap: 12px;
    min-height: min(20rem, 45dvh);
    text-align: center;
  }
  @media (height < 30em) and (width > 34em) {
    :global([role="dialog"]):has(.today, .waiting) {
      width: min(100%, 46rem);
    }
    .today {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
