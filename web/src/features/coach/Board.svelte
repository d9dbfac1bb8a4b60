<!-- @component All four hands face up, each beside its card in the trick. -->
<script lang="ts">
  import Card from "../../board/cards/Card.svelte";
  import CardBack from "../../board/cards/CardBack.svelte";
  import { sortCards } from "../../board/cards/cards";
  import Portrait from "../../board/Portrait.svelte";
  import { SEATS } from "../../board/seats";
  import { seatName } from "../../game/names";
  import { settings } from "../../settings/settings.svelte";
  import { t } from "../../ui/words/words.svelte";
  import type { Decision, Step, Steps } from "./routes";

  interface Props {
    steps: Steps;
    step: Step;
    decision?: Decision;
    /** Shows only the cards that the seat to move had seen. */
    blind: boolean;
  }
  let { steps, step, decision, blind }: Props = $props();

  const passing = $derived(step.trick_number === 0);
  const passed = $derived(passing ? [] : (steps.passes[step.seat] ?? []));
  const better = $derived(decision?.mistake ? decision.best : []);
  const seen = (seat: number, card: string) =>
    !blind || seat === step.seat || passed.includes(card);
</script>

<ul class="felt" data-board>
  {#each SEATS as seat (seat)}
    {const held = $derived(sortCards(step.held[seat] ?? [], settings.sort))}
    {const played = $derived(step.trick.find((play) => play.seat === seat)?.card)}
    <li class={{ moving: seat === step.seat }}>
      <span class="who">
        <Portrait {seat} />
        <b>{seatName(seat)}</b>
        {#if step.points[seat]}
          <span class="points">{t("points-short", { points: step.points[seat] ?? 0 })}</span>
        {/if}
        {#if seat === step.taking}
          <span class="taking">
            {t(step.trick.length < SEATS.length ? "review.top" : "review.takes")}
          </span>
        {/if}
      </span>
      <span class="held">
        {#each held.filter((card) => seen(seat, card)) as card (card)}
          <span
            class={{ lifted: passing && step.cards.includes(card), better: better.includes(card) }}
          >
            <Card {card} />
          </span>
        {/each}
        {#each held.filter((card) => !seen(seat, card)) as card (card)}
          <span><CardBack /></span>
        {/each}
      </span>
      <span class={["played", { wrong: decision?.mistake && seat === step.seat }]}>
        {#if played}<span class="unseen">{t("review.played")}</span><Card card={played} />{/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    margin: 0;
    padding: 3px;
    border-radius: var(--radius);
    list-style: none;
    container-type: inline-size;
  }
  li {
    --card-width: calc((87cqw - 26px) / 13);
    --portrait: max(16px, 4.4cqw);
    position: relative;
    display: grid;
    grid-template: "who played" "held played" calc(var(--card-width) * 1.4) / minmax(0, 1fr) 13cqw;
    align-items: end;
    gap: 0.9cqw 4px;
    padding: 1cqw 4px 1.4cqw;
    border-radius: 9px;
  }
  .moving {
    background: rgb(0 0 0 / 0.3);
    box-shadow: inset 0 0 0 1px rgb(242 199 92 / 0.6);
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-size: max(0.8rem, 3cqw);
    line-height: 1.2;
    white-space: nowrap;
  }
  b {
    overflow: hidden;
    font-weight: 800;
    text-overflow: ellipsis;
  }
  .points,
  .taking {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--surface);
    font-weight: 700;
  }
  .taking {
    margin-left: auto;
    color: var(--gold);
  }
  .held {
    display: flex;
    grid-area: held;
    gap: 1px;
  }
  .held > span {
    display: flex;
    border-radius: 3px;
  }
  .lifted {
    translate: 0 -1.1cqw;
    box-shadow: 0 0 0 2px var(--gold);
  }
  .better {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--good),
      0 0 10px 3px var(--good);
  }
  .played {
    --card-width: 12cqw;
    display: flex;
    grid-area: played;
    place-self: center end;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: 1.2cqw;
    background: rgb(0 0 0 / 0.18);
  }
  .wrong:has(:global(.card)) {
    box-shadow: 0 0 0 3px var(--bad);
  }
</style>
