<!-- @component Says what is happening and what to do, and holds each trick until it is read. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import { onDestroy, untrack } from "svelte";
  import type { State } from "../../../api/types";
  import { cardNames } from "../../../board/cards/cards";
  import { PLAYER } from "../../../board/model/seats";
  import { remark } from "../../../game/note.svelte";
  import { table } from "../../../game/table.svelte";
  import { settings } from "../../../settings/settings.svelte";
  import Button from "../../../ui/Button.svelte";
  import { announce } from "../../../ui/notices.svelte";
  import Strip from "../../../ui/Strip.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { hints } from "../../coach";
  import { guide } from "./guide.svelte";
  import { explanations, lesson, onTrick, onTurn, onWaiting, tricksPlayed } from "./lessons";

  let { game }: { game: State } = $props();

  const { stage } = table;
  const unread = $derived(explanations(game).filter(({ topic }) => !guide.read.includes(topic)));
  const explaining = $derived(table.myTurn ? unread[0] : undefined);

  /** A hint that was asked for takes the guide's place, as the two may differ. */
  const hinting = $derived(hints.waiting || hints.shown !== null);

  function fresh() {
    const { scene, holding, hurried, showing } = stage;
    if (table.myTurn) return explaining ?? onTurn(game);
    if (hurried) return undefined;
    if (holding) return onTrick(scene, game);
    const played = scene.trick.some(({ seat }) => seat === PLAYER);
    const waiting = !played && scene.phase === "play" && scene.hand.length && showing;
    return waiting ? onWaiting(scene) : undefined;
  }

  // While cards travel there is nothing new to say, and the last words stay.
  let said = lesson("goal");
  const current = $derived.by(() => {
    said = fresh() ?? said;
    return said;
  });
  const spoken = $derived(
    current.cards.length
      ? `${current.text} ${t("guide-suggests", { cards: cardNames(current.cards) })}`
      : current.text,
  );

  $effect(() => {
    if (!stage.guided) stage.guided = true;
  });
  onDestroy(() => (stage.guided = false));
  $effect(() => {
    if (table.myTurn && !hinting) table.highlight(current.cards);
  });
  // Someone who reaches for a card has read enough.
  $effect(() => {
    if (explaining && table.selected.length) guide.read.push(explaining.topic);
  });
  $effect(() => {
    const words = spoken;
    untrack(() => announce(words));
  });
  $effect(() => {
    const lifted = table.myTurn && game.phase === "play" && table.selected.length;
    if (lifted && !settings.oneTap && tricksPlayed(game) < 2) {
      untrack(() => remark(t("guide-tap-again")));
    }
  });
</script>

{#if !hinting}
  <Strip data-guide={current.topic} ondismiss={() => guide.stop()}>
    <p>{current.text}</p>
    {#snippet actions()}
      {#if explaining}
        <Button
          kind="primary"
          icon={ArrowRight}
          aria-label={t("guide-next")}
          data-action="guide-next"
          onclick={() => guide.read.push(current.topic)}
        />
      {/if}
    {/snippet}
  </Strip>
{/if}

<style>
  /* One size for every sentence, so that the table under it keeps still. */
  :global([data-guide]) {
    width: 100%;
  }
  p {
    display: grid;
    align-items: center;
    min-height: 2.4em;
  }
  @media (width < 540px) {
    p {
      min-height: 3.6em;
    }
  }
</style>
