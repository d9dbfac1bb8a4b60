<script lang="ts">
  import type { Play, Schemas } from "../../../api/types";
  import { PLAYER } from "../../../board/model/seats";
  import { about } from "../../../game/names";
  import Button from "../../../ui/Button.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import { signed } from "../../../ui/words/numbers";
  import { t } from "../../../ui/words/words.svelte";
  import { sentences } from "../../coach";
  import Cards from "../parts/Cards.svelte";

  let { recap, target }: { recap: Schemas["Recap"]; target: number } = $props();

  const points = $derived(recap.scores[PLAYER] ?? 0);
  const ahead = $derived(recap.scores.filter((score) => score < points).length);
  const own = (plays: Play[]) => plays.find(({ seat }) => seat === PLAYER)?.card;
</script>

<Panel title={t("guide-recap")}>
  <div data-recap>
    <p class="verdict">{t("guide-recap.points", { points })}</p>
    <p>
      {#if recap.moon !== null}
        {t("guide-recap.moon", about(recap.moon))}
      {:else}
        {t("guide-recap.place", { ahead })}
        {t("guide-recap.queen", about(recap.queen))}
        {#if !points}{t("guide-recap.clean")}{/if}
      {/if}
    </p>
  </div>
  {#if recap.tricks.length && recap.moon === null}
    <h3>{t("guide-recap.costs")}</h3>
    <ul>
      {#each recap.tricks as cost (cost.number)}
        <li data-cost={cost.points}>
          <Cards cards={cost.plays.map(({ card }) => card).join(" ")} marked={own(cost.plays)} />
          <p class="head">
            {t("guide-recap.trick", { trick: cost.number })}<b>{signed(cost.points)}</b>
          </p>
          <p class="why">{sentences([cost.why], ["guide-cause"])}</p>
        </li>
      {/each}
    </ul>
  {/if}
  <p class="soft">{t("guide-recap.onward", { target })}</p>
  {#snippet footer()}
    <Button kind="primary" data-action="recap-done" data-autofocus onclick={() => panels.close()}>
      {t("guide-recap.done")}
    </Button>
  {/snippet}
</Panel>

<style>
  .verdict {
    color: var(--gold);
    font-size: 1.35rem;
    font-weight: 900;
  }
  h3 {
    margin-bottom: -8px;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    --card-width: 46px;
    display: grid;
    grid-template: "cards head" auto "why why" auto / auto minmax(0, 1fr);
    gap: 8px 14px;
    padding: 16px 12px 10px;
    border-radius: 14px;
    background: var(--raised);
  }
  li > :global(figure) {
    grid-area: cards;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 8px;
    font-weight: 800;
  }
  b {
    color: var(--bad);
    font-size: 1.3em;
    font-weight: 900;
  }
  .why {
    grid-area: why;
    font-size: 0.9375rem;
    line-height: 1.3;
  }
  @media (width >= 480px) {
    li {
      grid-template-areas: "cards head" "cards why";
      row-gap: 0;
    }
  }
</style>
