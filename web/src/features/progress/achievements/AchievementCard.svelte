<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { t } from "../../../ui/words/words.svelte";
  import { calendarDay } from "../parts/days";
  import Meter from "../parts/Meter.svelte";
  import type { Achievement } from "../parts/types";
  import Badge from "./Badge.svelte";

  let { achievement }: { achievement: Achievement } = $props();
  const { id, tier, xp, unlocked, day, progress, goal, needs_earnest } = $derived(achievement);
</script>

<li class={{ unlocked }} data-achievement={id}>
  <Badge {id} {tier} locked={!unlocked} />
  <div>
    <p class="name">
      <strong>{t(`achievement-${id}`)}</strong>
      <span>{t("xp-amount", { xp })}</span>
    </p>
    <p class="soft">{t(`achievement-${id}.how`)}{needs_earnest ? "\u00a0*" : ""}</p>
    {#if day}
      <p class="day"><Check size={15} />{t("achievements-earned", { day: calendarDay(day) })}</p>
    {:else if goal !== null && progress !== null}
      <p class="count">
        <Meter share={progress / goal} height={6} />
        {t("achievements-count", { count: progress, of: goal })}
      </p>
    {:else}
      <p class="unseen">{t("achievements-locked")}</p>
    {/if}
  </div>
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    padding: 10px 12px 10px 8px;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.25;
  }
  .unlocked {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px rgb(242 199 92 / 0.3);
  }
  .name {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }
  .name span,
  .day,
  .count {
    color: var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 700;
  }
  .name span {
    flex: none;
  }
  .unlocked .name span,
  .day {
    color: var(--gold);
  }
  .day,
  .count {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 6px;
    margin-top: 4px;
  }
  .count {
    grid-template-columns: 1fr auto;
  }
</style>
