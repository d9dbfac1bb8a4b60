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
</script>

<button type="button" aria-keyshortcuts="k" data-count onclick={() => panels.open("counting")}>
  <span class="unseen">{t("count")}</span>
  {#each SUITS as suit (suit)}
    <span><SuitSign {suit} />{count.suits.find((one) => one.suit === suit)?.ranks.length}</span>
  {/each}
  <span class="queen">
    <Card card="QS" width={20} dimmed={count.queen.place === "played"} />
    {#each count.queen.place === "mine" ? [0] : count.queen.seats as seat (seat)}
      <Portrait {seat} size={20} />
    {/each}
    <span class="unseen">
      {t("count-place", {
        place: count.queen.place,
        holders: count.queen.seats.length,
        names: list(count.queen.seats.map(seatName)),
      })}
    </span>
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
</style>
