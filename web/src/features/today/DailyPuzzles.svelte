<!-- @component The day's puzzles, and how the first answer to each went. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import X from "@lucide/svelte/icons/x";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Row from "./Row.svelte";
  import type { Today } from "./today.svelte";

  let { today }: { today: Today } = $props();

  const { puzzles, puzzles_solved } = $derived(today);
  const begun = $derived(puzzles.some(({ solved }) => solved !== null));
</script>

<Row
  icon={Puzzle}
  heading={t("today-puzzles")}
  line={begun
    ? t("today-puzzles.solved", { solved: puzzles_solved, of: puzzles.length })
    : t("today-puzzles.about")}
  data-action="daily-puzzles"
  onclick={() => panels.open("puzzles", { daily: true })}
>
  {#each puzzles as { solved }, n (n)}
    {const result = $derived(solved === null ? "waiting" : solved ? "solved" : "missed")}
    <span
      class={result}
      role="img"
      aria-label={t("today-puzzles.one", { number: n + 1, result })}
      data-daily-puzzle={result}
    >
      {#if solved === null}{n + 1}{:else if solved}<Check size={16} strokeWidth={3.5} />{:else}
        <X size={16} strokeWidth={3.5} />
      {/if}
    </span>
  {/each}
</Row>

<style>
  span {
    display: grid;
    place-content: center;
    width: 1.625rem;
    height: 1.625rem;
    border: 1.5px solid;
    border-radius: 50%;
    color: var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 800;
  }
  .solved {
    border-color: var(--good);
    background: var(--good);
    color: var(--on-gold);
  }
  .missed {
    color: var(--bad);
  }
</style>
