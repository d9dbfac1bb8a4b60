<!-- @component Whether hearts are broken, and which game this is. A tap opens the score sheet. -->
<script lang="ts">
  import Heart from "@lucide/svelte/icons/heart";
  import HeartCrack from "@lucide/svelte/icons/heart-crack";
  import type { State } from "../../api/types";
  import { suitName } from "../../board/cards/cards";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { showNote } from "../note.svelte";
  import { tiedPastTarget } from "../scores/tie";
  import { houseName } from "../setup/ruleWords";
  import { table } from "../table";

  let { game, roomy }: { game: State; roomy: boolean } = $props();

  const { stage } = table;
  const position = $derived(stage.position);
  const broken = $derived(position.hearts_broken);
  const hearts = $derived(broken ? "hearts-broken" : "hearts-whole");
  const unscored = $derived(position.hand_number === game.first_hand + stage.scores.length);
  const tied = $derived(unscored && stage.scores.length > 0 && tiedPastTarget(game, position));
  const title = $derived(
    game.challenge
      ? t("challenge-kind", { kind: game.challenge.kind })
      : t(tied ? "hand-and-tie" : "hand-and-target", {
          hand: position.hand_number,
          target: game.rules.target,
        }),
  );
  const casual = $derived(game.standing === "casual");
  const house = $derived(houseName(game.rules));
</script>

<div class="status">
  {#if !stage.summary && position.phase !== "over" && !game.rules.hearts_any_time}
    <button
      type="button"
      class={["hearts", { broken }]}
      data-hearts={broken ? "broken" : "whole"}
      onclick={() => showNote(t(`${hearts}.why`))}
    >
      {#if broken}<HeartCrack size="1.5em" />{:else}<Heart size="1.5em" />{/if}
      <span class="unseen">{suitName("H")}:</span>
      <span class="word">{t(hearts)}</span>
    </button>
  {/if}
  <button
    type="button"
    class="game"
    title="{t('score-sheet')} (S)"
    aria-keyshortcuts="s"
    data-action="score-sheet"
    onclick={() => panels.open("scores")}
  >
    <span class="unseen">{t("score-sheet")}:</span>
    <b>{title}</b>
    <span class="kind">
      {#if (casual && !house) || roomy}{t(`level-${game.level}`)}{/if}
      {#if !casual}<em data-standing={game.standing}>{t(`standing-${game.standing}`)}</em>{/if}
    </span>
    {#if house}<bdi data-rules-name>{house}</bdi>{/if}
  </button>
</div>

<style>
  .status {
    display: flex;
    grid-area: status;
    place-self: start end;
    align-items: center;
    gap: 0.5em;
    line-height: 1.15;
    white-space: nowrap;
  }
  .hearts {
    display: grid;
    justify-items: center;
    align-content: center;
    min-width: 4.4em;
    min-height: var(--target);
    border-radius: var(--radius);
    color: var(--text-soft);
    font-weight: 800;
  }
  .word {
    font-size: 0.82em;
  }
  .broken {
    color: #ffc4c4;
    animation: beat 0.5s var(--ease);
  }
  .broken :global(svg) {
    fill: #d81e38;
  }
  .game {
    display: grid;
    align-content: center;
    min-height: var(--target);
    padding: 0 0.8em;
    border-radius: calc(var(--target) / 2);
    background: rgb(0 0 0 / 0.34);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .game:has(bdi) {
    border-radius: var(--radius);
    line-height: 1.05;
  }
  b {
    font-weight: 800;
  }
  .kind {
    color: var(--text-soft);
    font-size: 0.88em;
    font-weight: 700;
  }
  bdi {
    max-width: 9.5em;
    margin-inline: auto;
    overflow: clip visible;
    color: var(--gold);
    font-size: 0.88em;
    font-weight: 700;
    text-overflow: ellipsis;
  }
  em {
    color: var(--gold);
    font-style: normal;
    font-weight: 900;
  }
  @keyframes beat {
    40% {
      scale: 1.4;
    }
  }
</style>
