<!-- @component The count at a glance. A tap gives the rest. -->
<script lang="ts">
  import Card from "../../board/cards/Card.svelte";
  import { SUITS } from "../../board/cards/cards";
  import Portrait from "../../board/parts/Portrait.svelte";
  import { seatName } from "../../game/names";
  import { panels } from "../../ui/panels.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import type { Count } from "./routes";
  import SuitSign from "./SuitSign.svelte";

  let { count }: { count: Count } = $props();

  /** There is room for three high-penalty cards, or for one with whoever may hold it. */
  const shown = $derived(count.watched.filter(({ points }) => points > 0).slice(0, 3));
</script>

<button type="button" aria-keyshortcuts="k" data-count onclick={() => panels.open("counting")}>
  <span class="unseen">{t("count")}</span>
  {#each SUITS as suit (suit)}
    <span><SuitSign {suit} />{count.suits.find((one) => one.suit === suit)?.ranks.length}</span>
  {/each}
  <span class={{ many: shown.length === 1 && (shown[0]?.seats.length ?? 0) > 3 }}>
    {#each shown as { rank, suit, place, seats } (rank + suit)}
      <Card card={rank + suit} width={20} dimmed={place === "played"} />
      {#if shown.length === 1}
        {#each place === "mine" ? [0] : seats as seat (seat)}<Portrait {seat} size={20} />{/each}
      {/if}
      <span class="unseen">
        {t("count-place", { place, holders: seats.length, names: list(seats.map(seatName)) })}
      </span>
    {/each}
  </span>
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.7em;
    min-height: 44px;
    padding: 0 0.9em;
    border-radius: 22px;
    background: rgb(0 0 0 / 0.34);
    box-shadow: inset 0 0 0 1px var(--line);
    font-weight: 900;
    font-variant-numeric: tabular-nums;
  }
  button > span {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }
  /* Four or five faces overlap, to take the room of three. */
  .many > :global(:nth-child(n + 3):not(.unseen)) {
    margin-left: calc(-0.25em - 7px);
  }
</style>
