<!-- @component Under a side's name: which of its seats are computers', where people play too. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import type { State } from "../../api/types";
  import { isCrowded } from "../../board/model/places";
  import { firstOfEachSide } from "../../board/model/seats";
  import { computerMark, sideMarks } from "../standIns";

  let { game, seat, names }: { game: State; seat: number; names: string[] } = $props();

  /** The word does not fit one of five or six columns. */
  const crowded = $derived(isCrowded(firstOfEachSide(game).length));
</script>

{#each sideMarks(game, seat, names, computerMark) as mark (mark)}
  <small data-computer title={mark}>
    {#if crowded}<Bot size="1.4em" />{/if}<span class={{ unseen: crowded }}>{mark}</span>
  </small>
{/each}

<style>
  small {
    display: grid;
    justify-items: center;
    color: var(--text-soft);
    font-size: max(12px, 0.7em);
    font-weight: 700;
    line-height: 1.1;
  }
</style>
