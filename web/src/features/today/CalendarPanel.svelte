<!-- @component The days' hands, month by month, each with its first try's points. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { language, t } from "../../ui/words/words.svelte";
  import { addMonths, firstWeekday, monthOf, weeksOf } from "./calendar";
  import type { Today } from "./today.svelte";
  import { dayText, monthName, weekdayName } from "./wording";

  let { today }: { today: Today } = $props();

  const played = $derived([today.day, ...today.days.map(({ day }) => day)].map(monthOf).sort());
  let month = $derived(monthOf(today.day));
  const weeks = $derived(weeksOf(month, firstWeekday(language(), navigator.languages)));
  const results = $derived(today.days.filter(({ day }) => monthOf(day) === month));
  const id = $props.id();

  /** A button with no month to go to keeps the focus, which a disabled one would lose. */
  function step(months: number) {
    const to = addMonths(month, months);
    const exists = to >= (played[0] ?? "") && to <= (played.at(-1) ?? "");
    return { "aria-disabled": !exists, onclick: () => exists && (month = to) };
  }
</script>

<Panel title={t("streak", { days: today.streak })} size="small">
  <div class="calendar" data-calendar={month}>
    <div class="month">
      <Button
        kind="quiet"
        icon={ChevronLeft}
        aria-label={t("today-calendar.earlier")}
        {...step(-1)}
      />
      <h3 {id} aria-live="polite">{monthName(month)}</h3>
      <Button
        kind="quiet"
        icon={ChevronRight}
        aria-label={t("today-calendar.later")}
        {...step(1)}
      />
    </div>
    <table aria-labelledby={id}>
      <thead>
        <tr>
          {#each weeks[0] ?? [] as day (day)}
            <th scope="col" abbr={weekdayName(day, "long")}>{weekdayName(day, "short")}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each weeks as week (week[0])}
          <tr>
            {#each week as day (day)}
              {const result = $derived(results.find((one) => one.day === day))}
              {#if monthOf(day) === month}
                <td
                  class={{ kept: result?.on_time, late: result && !result.on_time }}
                  aria-current={day === today.day ? "date" : undefined}
                  data-day={day}
                >
                  <span class="unseen">{dayText(day, result)}</span>
                  <span class="cell" aria-hidden="true">
                    <small>{Number(day.slice(-2))}</small>
                    {#if result}<b>{result.score}{result.helped ? "*" : ""}</b>{/if}
                  </span>
                </td>
              {:else}
                <td></td>
              {/if}
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">
      {t("today-calendar")}
      {#if results.some(({ helped }) => helped)}{t("today-calendar.helped")}{/if}
      {#if results.some(({ on_time }) => !on_time)}{t("today-calendar.late")}{/if}
    </p>
  </div>
</Panel>

<style>
  .calendar {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }
  .month > :global([aria-disabled="true"]) {
    cursor: default;
    opacity: 0.3;
  }
  h3::first-letter {
    text-transform: uppercase;
  }
  table {
    width: 100%;
    border-spacing: 3px;
    table-layout: fixed;
  }
  th {
    padding: 0;
    color: var(--text-soft);
    font-size: 0.75rem;
    white-space: nowrap;
  }
  td {
    position: relative;
    padding: 0;
  }
  .cell {
    display: grid;
    align-content: start;
    height: 2.625rem;
    padding-top: 3px;
    border: 1.5px solid transparent;
    border-radius: 8px;
    background: var(--raised);
    line-height: 1.05;
    text-align: center;
    white-space: nowrap;
  }
  small {
    font-size: 0.75rem;
  }
  b {
    font-size: 1.0625rem;
    font-weight: 900;
  }
  .kept .cell {
    background: var(--gold);
    color: var(--on-gold);
  }
  .late .cell {
    border: 1.5px dashed var(--gold);
  }
  [aria-current] .cell {
    outline: 2px solid var(--text);
  }
  @media (height < 30em) and (width > 34em) {
    :global([role="dialog"]):has(.calendar) {
      width: min(100%, 38rem);
    }
    .calendar {
      grid-template: "month days" auto "key days" 1fr / 13rem minmax(0, 1fr);
      column-gap: 12px;
    }
    table {
      grid-area: days;
    }
    .cell {
      height: 2.25rem;
      padding-top: 1px;
    }
  }
</style>
