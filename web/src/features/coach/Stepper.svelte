<!-- @component Back and forth through a hand: by card, by the player's own moves, or by dragging. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import ChevronsLeft from "@lucide/svelte/icons/chevrons-left";
  import ChevronsRight from "@lucide/svelte/icons/chevrons-right";
  import { cardNames } from "../../board/cards/cards";
  import { seatName } from "../../game/names";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";
  import type { Reviewing } from "./reviewing.svelte";

  let { reviewing }: { reviewing: Reviewing } = $props();
  let root = $state<HTMLElement>();

  const { step, last } = $derived(reviewing);
  const said = $derived(
    step &&
      t("review.said", {
        when: t("review-when", { trick: step.trick_number }),
        name: reviewing.byStandIn ? t("friends-stand-in.of", { who: "you" }) : seatName(step.seat),
        cards: cardNames(step.cards),
      }),
  );

  function arrows(event: KeyboardEvent) {
    const direction = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key as "ArrowLeft"];
    if (!direction || event.altKey || event.metaKey || root?.closest("[inert]")) return;
    event.preventDefault();
    if (event.shiftKey) reviewing.skip(direction);
    else reviewing.at += direction;
  }
</script>

<svelte:window onkeydown={arrows} />

<div class="stepper" bind:this={root}>
  <Button
    icon={ChevronsLeft}
    aria-label={t("review.own-before")}
    onclick={() => reviewing.skip(-1)}
  />
  <Button icon={ChevronLeft} aria-label={t("review.before")} onclick={() => reviewing.at--} />
  <div class="track">
    <input
      type="range"
      max={last}
      bind:value={reviewing.at}
      aria-label={t("review.move")}
      aria-valuetext={said}
    />
    {#each reviewing.mistakes as { move } (move)}
      <i style:left="calc(7px + (100% - 14px) * {move / last})"></i>
    {/each}
  </div>
  <Button
    icon={ChevronRight}
    aria-label={t("review.after")}
    data-action="step"
    onclick={() => reviewing.at++}
  />
  <Button
    icon={ChevronsRight}
    aria-label={t("review.own-after")}
    data-action="skip"
    onclick={() => reviewing.skip(1)}
  />
  <span class="unseen" aria-live="polite">{said}</span>
</div>

<style>
  .stepper {
    display: flex;
    gap: 4px;
    width: 100%;
    margin-block: -4px;
  }
  .track {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    margin-inline: 4px;
  }
  input {
    width: 100%;
    margin: 0;
    background: linear-gradient(#fff5, #fff5) center / 100% 4px no-repeat;
    cursor: pointer;
    appearance: none;
  }
  input::-webkit-slider-thumb {
    width: 14px;
    height: 22px;
    border-radius: 7px;
    background: var(--gold);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 14px;
    height: 22px;
    border: 0;
    border-radius: 7px;
    background: var(--gold);
  }
  i {
    position: absolute;
    top: 2px;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--bad);
    translate: -50%;
    pointer-events: none;
  }
</style>
