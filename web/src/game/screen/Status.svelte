<!-- @component Whether hearts are broken, and which game this is. A tap opens the score sheet. -->
<script lang="ts">
  import Binoculars from "@lucide/svelte/icons/binoculars";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Heart from "@lucide/svelte/icons/heart";
  import HeartCrack from "@lucide/svelte/icons/heart-crack";
  import type { State } from "../../api/types";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { showNote } from "../note.svelte";
  import { people } from "../people.svelte";
  import { tiedPastTarget } from "../scores/tie";
  import { variantName } from "../setup/ruleWords";
  import { table } from "../table";

  let { game }: { game: State } = $props();

  const { stage } = table;
  const position = $derived(stage.position);
  const broken = $derived(position.hearts_broken);
  const hearts = $derived(broken ? "hearts-broken" : "hearts-whole");
  const unscored = $derived(position.hand_number === game.first_hand + stage.scores.length);
  const tied = $derived(unscored && stage.scores.length > 0 && tiedPastTarget(game, position));
  const title = $derived(
    game.challenge
      ? t("challenge-kind", { kind: game.challenge.kind })
      : t(tied ? "hand-and-tie" : "hand-number", { hand: position.hand_number }),
  );
  const casual = $derived(game.standing === "casual");
  const standing = $derived(
    game.challenge?.replay ? "daily-hand.replay" : `standing-${game.standing}`,
  );
  const watchers = $derived(people.now().watchers);
  const house = $derived(variantName(game.rules));
</script>

<div class="status">
  {#if !stage.summary && position.phase !== "over" && !game.rules.hearts_any_time}
    <button
      type="button"
      class={["hearts", { broken }]}
      data-hearts={broken ? "broken" : "whole"}
      onclick={() => showNote(t(`${hearts}.why`))}
    >
      {#if broken}<HeartCrack size="1.2em" />{:else}<Heart size="1.2em" />{/if}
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
    <span class="lines">
      <span class="title">
        <b>{title}</b>
        {#if !tied}<span class="level">· {t(`level-${game.level}`)}</span>{/if}
      </span>
      <span class="kind">
        {#if !casual}<em data-standing={game.standing}>{t(standing)}</em>{/if}
        {#if !game.challenge}
          <span class="target">{t("game-target", { target: game.rules.target })}</span>
        {/if}
      </span>
      {#if house}<bdi data-rules-name>{house}</bdi>{/if}
    </span>
    {#if watchers}
      <span class="watchers" data-watchers={watchers}>
        <Binoculars size="1.1em" /><b aria-hidden="true">{watchers}</b>
        <span class="unseen">{t("friends-watchers", { count: watchers })}</span>
      </span>
    {/if}
    <ChevronDown size="1.2em" strokeWidth={3} />
  </button>
</div>

<style>
  .status {
    display: flex;
    grid-area: status;
    align-self: start;
    align-items: center;
    justify-content: flex-end;
    gap: 0.4em;
    /* Upright, the menu's button is a little wider than its column. */
    margin-left: var(--past-menu, 0);
    line-height: 1.1;
    container: status / inline-size;
  }
  .hearts {
    display: grid;
    flex: none;
    justify-items: center;
    align-content: center;
    min-height: var(--target);
    border-radius: var(--radius);
    color: var(--text-soft);
    font-weight: 800;
  }
  .word {
    width: 5.2em;
    font-size: max(12px, 0.75em);
    line-height: 1;
  }
  .broken {
    color: #ffc4c4;
    animation: beat 0.5s var(--ease);
  }
  .broken :global(svg) {
    fill: #d81e38;
  }
  .game {
    display: flex;
    align-items: center;
    gap: 0.2em;
    min-width: 0;
    min-height: var(--target);
    padding: 1px 0.35em 1px 0.65em;
    border-radius: 0.8em;
    background: rgb(0 0 0 / 0.34);
    box-shadow: inset 0 0 0 1px rgb(242 199 92 / 0.55);
  }
  .game > :global(svg) {
    color: var(--gold);
  }
  @media (hover: hover) {
    .game:hover {
      background: rgb(0 0 0 / 0.55);
    }
  }
  .lines {
    display: grid;
    grid-template-columns: minmax(0, auto);
  }
  b {
    font-weight: 800;
  }
  .level,
  .kind,
  bdi {
    color: var(--text-soft);
    font-size: max(12px, 0.8em);
    font-weight: 700;
    white-space: nowrap;
  }
  bdi {
    max-width: 9.5em;
    margin-inline: auto;
    overflow: clip visible;
    color: var(--gold);
    text-overflow: ellipsis;
  }
  em {
    color: var(--gold);
    font-style: normal;
    font-weight: 900;
  }
  em + .target::before {
    content: "· ";
  }
  /* What there is no room for is one tap away, in the score sheet. */
  @container status (width < max(18em, 290px)) {
    em + .target,
    .lines:has(em) .level {
      display: none;
    }
  }
  @container status (width < 18em) {
    .level {
      display: none;
    }
  }
  @keyframes beat {
    40% {
      scale: 1.4;
    }
  }
  .watchers {
    display: grid;
    flex: none;
    justify-items: center;
    margin-left: 0.3em;
    padding-left: 0.4em;
    border-left: 1px solid var(--line);
    color: var(--gold);
    font-size: max(12px, 0.8em);
    line-height: 1;
  }
</style>
