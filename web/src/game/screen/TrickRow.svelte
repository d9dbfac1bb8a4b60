<!-- @component A finished trick in the order played, with who played each card and who took it. -->
<script lang="ts">
  import type { Trick } from "../../api/types";
  import Card from "../../board/cards/Card.svelte";
  import { isCrowded } from "../../board/model/places";
  import { t } from "../../ui/words/words.svelte";
  import { about, seatName } from "../names";

  let { trick, width }: { trick: Trick; width: number } = $props();
</script>

<div data-last-trick>
  <ol
    class={{ crowded: isCrowded(trick.plays.length) }}
    style:--widest="{width}px"
    style:--cards={trick.plays.length}
  >
    {#each trick.plays as { seat, card } (card)}
      <li class={{ winner: seat === trick.winner }}>
        <Card {card} />
        <span class="name whole-words">{seatName(seat)}</span>
      </li>
    {/each}
  </ol>
  <p>{t("takes-trick", { ...about(trick.winner), points: trick.points })}</p>
</div>

<style>
  ol {
    --card-width: var(--widest);
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 2px;
    margin: 0;
    padding: 3px 0 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    gap: 0.4em;
  }
  .crowded {
    container-type: inline-size;
  }
  .crowded li {
    --card-width: min(var(--widest), 100cqw / var(--cards) - 6px);
  }
  .crowded .name {
    font-size: max(12px, 0.72em);
  }
  .name {
    font-size: var(--small-text);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }
  .winner {
    color: var(--gold);
  }
  .winner > :global(.card) {
    border-radius: 5px;
    box-shadow: 0 0 0 3px var(--gold);
  }
  p {
    margin-top: 0.5em;
    color: var(--text-soft);
    font-size: max(12px, 0.9em);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
