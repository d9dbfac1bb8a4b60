<!--
@component
The middle of the table during the pass: an arrow, the button, and a place for each card. A place
fills face down, since the hand shows which cards are picked.
-->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-big-up";
  import { untrack } from "svelte";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";
  import CardBack from "../cards/CardBack.svelte";
  import { choose } from "../model/choosing";
  import { CARD_SHAPE } from "../model/layout";
  import { bearingOf, placeOf } from "../model/places";
  import type { BoardProps } from "../model/props";
  import { aboutSeat, receiver } from "../model/seats";
  import { flyTo, type Landmarks } from "./flight";

  interface Props {
    board: BoardProps;
    landmarks: Landmarks;
    width: number;
    height: number;
    widest: number;
  }
  let { board, landmarks, width, height, widest }: Props = $props();

  const { position, names } = $derived(board);
  const count = $derived(board.rules.pass_size);
  const unit = $derived(board.layout.unit);
  const to = $derived(receiver(position));
  const leader = $derived(position.leader);
  const gone = $derived(position.passed.length > 0);
  const cards = $derived(gone ? position.passed : board.selected);
  const waiting = $derived(gone ? board.people.waiting : "");
  const ready = $derived(board.legal !== null && board.selected.length === count);

  const roomy = $derived(height > 170 * unit);
  let captionHeight = $state(0);
  let labelHeight = $state(0);
  /** The height that the places leave for the words, which large text or a long name adds to. */
  const forWords = $derived(
    roomy
      ? Math.max(105 * unit, captionHeight + labelHeight + 28 * unit)
      : Math.max(52 * unit, labelHeight + 16 * unit),
  );
  /** More than three places go in two rows, where there is more height than width for them. */
  const rows = $derived(
    count > 3 && roomy && (height - forWords) / 2.9 > width / (count * 1.1) ? 2 : 1,
  );
  const columns = $derived(Math.ceil(count / rows));
  const card = $derived(
    Math.floor(
      Math.min(
        widest,
        width / (columns * 1.1 + (roomy ? 0.2 : 0.9)),
        (height - forWords) / (CARD_SHAPE * rows + 0.1 * (rows - 1)),
      ),
    ),
  );

  function leave(node: HTMLElement) {
    if (gone) untrack(() => flyTo(node, landmarks.seat(to), { ms: board.motion.travel * 2 }));
  }
</script>

{#snippet arrow()}
  <span class="arrow" style:rotate="{bearingOf(placeOf(to, position.totals.length))}deg">
    <ArrowUp size={roomy ? "2em" : "1.5em"} fill="currentColor" />
  </span>
{/snippet}

<div class={["pass", { gone }]} style:--card-width="{card}px" data-pass>
  {#if roomy && !waiting}
    <p class="caption" bind:offsetHeight={captionHeight}>
      {@render arrow()}
      {t("pass-choose", { count })}
    </p>
  {/if}
  <div class={["places", { stacked: rows > 1 }]} style:--columns={columns} aria-hidden="true">
    {#if !roomy}{@render arrow()}{/if}
    {#each { length: count }, n (n)}
      {const name = $derived(cards[n])}
      <span class="place">
        {#each name ? [name] : [] as shown (shown)}
          <span
            role="presentation"
            onclick={() => board.legal !== null && choose(board, shown)}
            {@attach leave}
          >
            <CardBack />
          </span>
        {:else}
          <i>{n + 1}</i>
        {/each}
      </span>
    {/each}
  </div>
  {#if waiting}<p class="waiting" role="status" data-waiting>{waiting}</p>{:else}
    <Button
      kind="primary"
      data-action="continue"
      aria-keyshortcuts="p"
      disabled={!ready}
      onclick={() => board.onmove(board.selected)}
    >
      <span class="words" bind:offsetHeight={labelHeight}>
        {t(roomy || ready ? "pass-to" : "pass-choose.for", { name: names[to] ?? "", count })}
        {#if leader !== null}<small data-leader>
            {t("will-lead", aboutSeat(leader, names[leader]))}
          </small>{/if}
      </span>
    </Button>{/if}
</div>

<style>
  .pass {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }
  .pass > :global(button) {
    flex: none;
    min-width: min(100%, calc(var(--card-width) * 3.2));
    padding-inline: 0.6em;
    font-size: 1.1em;
  }
  .gone > :global(button),
  .gone .caption,
  .gone .arrow {
    visibility: hidden;
  }
  .words {
    display: grid;
    line-height: 1;
    overflow-wrap: anywhere;
  }
  .caption {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-size: 1.1em;
    font-weight: 800;
    line-height: 1.1;
  }
  .arrow {
    display: flex;
    color: var(--gold);
  }
  .places {
    display: flex;
    align-items: center;
    gap: calc(var(--card-width) * 0.1);
  }
  .stacked {
    flex-wrap: wrap;
    justify-content: center;
    width: calc(var(--card-width) * var(--columns) * 1.1);
  }
  .place {
    display: grid;
    place-items: center;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: calc(var(--card-width) * 0.08);
    background: rgb(0 0 0 / 0.16);
    outline: 2px dashed rgb(255 255 255 / 0.35);
    outline-offset: -2px;
  }
  .place:has(span) {
    outline: none;
  }
  .gone .place {
    background: none;
  }
  .place > span {
    position: relative;
    z-index: 3;
    display: flex;
    cursor: pointer;
    animation: lay 0.18s var(--ease);
  }
  i {
    color: var(--text-soft);
    font-size: max(12px, var(--card-width) * 0.34);
    font-style: normal;
    font-weight: 900;
  }
  .waiting {
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @keyframes lay {
    from {
      opacity: 0;
      translate: 0 40%;
    }
  }
</style>
