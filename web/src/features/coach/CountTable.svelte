<!--
@component
The cards still out, the known voids, and where each high-penalty or bonus card can be.
-->
<script lang="ts">
  import Card from "../../board/cards/Card.svelte";
  import { rankLabel, SUITS } from "../../board/cards/cards";
  import { PLAYER } from "../../board/model/seats";
  import { seatName } from "../../game/names";
  import { language, list, t } from "../../ui/words/words.svelte";
  import type { Count } from "./routes";
  import SuitSign from "./SuitSign.svelte";

  /** `seat` is the seat from whose view the cards were counted. */
  let { count, seat = PLAYER }: { count: Count; seat?: number } = $props();

  const suits = $derived(SUITS.flatMap((suit) => count.suits.filter((one) => one.suit === suit)));
  const either = (names: string[]) =>
    new Intl.ListFormat(language(), { type: "disjunction" }).format(names);
</script>

<ul data-count-table>
  {#each suits as { suit, ranks, void: voids } (suit)}
    <li>
      <SuitSign {suit} />
      <span>
        <b class="ranks">{ranks.map(rankLabel).join(" ") || t("count.none")}</b>
        {#if voids.length}
          <span class="void">{t("count.void", { names: list(voids.map(seatName)) })}</span>
        {/if}
      </span>
      <b class="total">{ranks.length || ""}</b>
    </li>
  {/each}
  {#each count.watched as where (where.rank + where.suit)}
    <li>
      <Card card={where.rank + where.suit} />
      <span>
        {t("count-place", {
          place: where.place === "mine" && seat !== PLAYER ? "own" : where.place,
          holders: where.seats.length,
          names: either(where.seats.map(seatName)),
        })}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    --card-width: 1.35em;
    display: grid;
    gap: 0.35em;
    margin: 0;
    padding: 0;
    line-height: 1.2;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6em;
    overflow-wrap: anywhere;
  }
  .ranks {
    font-weight: 800;
    word-spacing: 0.1em;
  }
  .void {
    display: block;
    color: var(--text-soft);
    font-size: max(12px, 0.875em);
  }
  .total {
    color: var(--gold);
    font-weight: 900;
  }
</style>
