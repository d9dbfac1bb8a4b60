<!-- @component A corner of the table as the settings draw it, with the cards at their real size. -->
<script lang="ts">
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import Card from "../../board/cards/Card.svelte";
  import CardBack from "../../board/cards/CardBack.svelte";
  import { sortCards } from "../../board/cards/cards";
  import Pip from "../../board/cards/Pip.svelte";
  import { measure } from "../../board/layout";
  import Portrait from "../../board/Portrait.svelte";
  import { clock } from "../../game/clock";
  import { seatName } from "../../game/names";
  import { settings } from "../../settings/settings.svelte";
  import { t } from "../../ui/words/words.svelte";

  /** Every suit, a court card, and one pair whose order shows the sorting. */
  const HAND = ["4C", "9D", "QS", "7H", "KH"];
  const RIVAL = 2;

  const sizeOf = (size: typeof settings.cardSize) =>
    measure(innerWidth.current ?? 0, innerHeight.current ?? 0, size).card;
  const shows = (part: string) => [part, "both"].includes(settings.scoreboard);
</script>

<div
  class="felt"
  role="img"
  aria-label={t("settings.preview")}
  data-preview
  style:--card-width="{sizeOf(settings.cardSize)}px"
  style:--widest="{sizeOf('huge')}px"
  style:--travel="{clock.motion(clock.pace.travel)}ms"
  style:--think="{clock.real(clock.pace.think / 2)}ms"
>
  <div class="rival">
    <div class="figure">
      {#each [-50, -25, 0, 25, 50] as angle (angle)}
        <span style:rotate="{angle}deg"><CardBack /></span>
      {/each}
      <Portrait seat={RIVAL} />
    </div>
    <div class="plate">
      <b>{seatName(RIVAL)}</b>
      <span class="chips">
        {#if shows("totals")}<span class="total">24</span>{/if}
        {#if shows("hand")}<span class="points"><Pip suit="H" />3</span>{/if}
      </span>
    </div>
  </div>
  <!-- A change of pace deals the cards again, to show it. -->
  {#key [settings.speed, settings.animations].join()}
    <div class="hand">
      {#each sortCards(HAND, settings.sort) as card, n (card)}
        <span style:--n={n}><Card {card} decorative /></span>
      {/each}
    </div>
  {/key}
</div>

<style>
  .felt {
    --portrait: calc(var(--widest) * 0.5);
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: 4px;
    height: calc(var(--widest) * 1.4 + 18px);
    padding: 4px 8px;
    overflow: hidden;
    border-radius: 14px;
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: calc(6px + var(--widest) * 0.09);
    line-height: 1.1;
  }
  .rival {
    display: grid;
    flex: none;
    justify-items: center;
    width: calc(var(--portrait) * 2.2);
  }
  .figure {
    --card-width: calc(var(--portrait) * 0.56);
    position: relative;
    display: flex;
    margin-top: calc(var(--portrait) * 0.56);
  }
  .figure > span {
    position: absolute;
    bottom: 50%;
    left: calc(50% - var(--card-width) / 2);
    display: flex;
    padding-bottom: calc(var(--portrait) * 0.26);
    transform-origin: 50% 100%;
  }
  .plate {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.1em;
    width: 100%;
    margin-top: -0.4em;
    padding: 0.25em 0.35em 0.3em;
    border-radius: 0.8em;
    background: color-mix(in srgb, var(--felt) 45%, #000);
    font-weight: 900;
  }
  b {
    max-width: 100%;
    overflow: hidden;
    font-weight: 800;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .chips,
  .points {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .total {
    padding: 0.1em 0.4em;
    border-radius: 1em;
    background: rgb(255 255 255 / 0.16);
  }
  .points {
    gap: 0.15em;
    color: #ffb3b3;
  }
  .hand {
    display: flex;
    flex: 0 1 auto;
    justify-content: center;
    min-width: 0;
    max-width: 100%;
  }
  /* The cards close up as they must, and the last stays whole. */
  .hand > span {
    display: flex;
    width: calc(var(--card-width) * 0.7);
    min-width: 0;
    animation: dealt var(--travel) calc(var(--n) * var(--think)) var(--ease) backwards;
  }
  .hand > :last-child {
    flex: none;
    width: auto;
  }
  @media (orientation: landscape) and (width >= 540px) {
    .felt {
      --portrait: calc(var(--widest) * 0.62);
      flex-direction: column;
      height: auto;
    }
  }
  @keyframes dealt {
    from {
      opacity: 0;
      translate: 0 -40%;
    }
  }
</style>
