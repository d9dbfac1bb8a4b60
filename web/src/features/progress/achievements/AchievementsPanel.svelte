<script lang="ts">
  import Award from "@lucide/svelte/icons/award";
  import { answer, api } from "../../../api/client";
  import Choice from "../../../ui/Choice.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import Empty from "../parts/Empty.svelte";
  import Fetched from "../parts/Fetched.svelte";
  import Disclosure from "../../../ui/Disclosure.svelte";
  import type { Achievement, Tier } from "../parts/types";
  import AchievementCard from "./AchievementCard.svelte";
  import XpBar from "./XpBar.svelte";

  const TIERS: Tier[] = ["bronze", "silver", "gold", "legend"];
  const FILTERS = ["all", "earned", "open"] as const;
  const TERMS = ["xp", "win", "clean", "start", "seats", "partners", "study"];

  let filter = $state<(typeof FILTERS)[number]>("all");

  const options = $derived(
    FILTERS.map((value) => ({ value, label: t(`achievements-show.${value}`) })),
  );
  const wanted = ({ unlocked }: Achievement) =>
    filter === "all" || unlocked === (filter === "earned");
  const tally = (all: Achievement[]) =>
    t("achievements-count", { count: all.filter((one) => one.unlocked).length, of: all.length });
</script>

<Panel title={t("achievements")} size="wide" tall>
  <Fetched load={() => answer(api.GET("/api/achievements"))}>
    {#snippet children(career)}
      <XpBar bar={career} />
      <Choice label={t("achievements-show")} hideLabel {options} bind:value={filter} />
      {#each TIERS as tier (tier)}
        {const all = $derived(career.achievements.filter((one) => one.tier === tier))}
        {#if all.some(wanted)}
          <section>
            <h3>{t(`achievements-tier.${tier}`)} <span class="soft">{tally(all)}</span></h3>
            {#if all.some((one) => wanted(one) && one.needs_earnest)}
              <p class="soft">* {t("achievements-earnest")}</p>
            {/if}
            <ul>
              {#each all.filter(wanted) as achievement (achievement.id)}
                <AchievementCard {achievement} />
              {/each}
            </ul>
          </section>
        {/if}
      {/each}
      {#if !career.achievements.some(wanted)}
        <Empty icon={Award} text={t(`achievements-none.${filter}`)} />
      {/if}
      <Disclosure label={t("progress-how")}>
        {#each TERMS as term (term)}<p>{t(`achievements-terms.${term}`)}</p>{/each}
      </Disclosure>
    {/snippet}
  </Fetched>
</Panel>

<style>
  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 8px;
    margin: 8px 0 0;
    padding: 0;
    list-style: none;
  }
</style>
