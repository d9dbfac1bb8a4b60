<!-- @component Says what is happening and what to do, and holds each trick until it is read. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import { onDestroy, untrack } from "svelte";
  import type { State } from "../../../api/types";
  import { cardNames } from "../../../board/cards/cards";
  import { PLAYER } from "../../../board/model/seats";
  import { table } from "../../../game/table";
  import Button from "../../../ui/Button.svelte";
  import { announce } from "../../../ui/notices.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import Shortened from "../../../ui/Shortened.svelte";
  import Strip from "../../../ui/Strip.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { coach, hints, type Lesson } from "../../coach";
  import { guide } from "./guide.svelte";
  import LessonPanel from "./LessonPanel.svelte";
  import { explanations, lesson, onTrick, onTurn, onWaiting } from "./lessons";

  let { game }: { game: State } = $props();

  const { stage } = table;
  const unread = $derived(explanations(game).filter(({ topic }) => !guide.read.includes(topic)));
  const explaining = $derived(table.myTurn ? unread[0] : undefined);

  /** A hint that was asked for takes the guide's place, as it has more to say. */
  const hinting = $derived(hints.waiting || hints.shown !== null);

  const version = $derived(table.myTurn ? game.version : null);
  /** Null when the coach could not be asked. */
  let advice = $state.raw<{ version: number; lesson: Lesson | null }>();

  let lastAsked: number | undefined;

  $effect(() => {
    const asked = version;
    if (asked === null || asked === lastAsked) return;
    lastAsked = asked;
    guide.asking = untrack(() => coach.lesson(game))
      .catch(() => null)
      .then((given) => {
        if (asked === lastAsked) advice = { version: asked, lesson: given };
        guide.asking = undefined;
        return true;
      });
  });

  function turn() {
    if (advice?.version !== version) return lesson("thinking");
    if (advice.lesson) return onTurn(advice.lesson, game);
    return lesson(game.phase === "pass" ? "unadvised-pass" : "unadvised");
  }

  function fresh() {
    const { position, holding, hurried, showing } = stage;
    if (table.myTurn) return explaining ?? turn();
    if (hurried) return undefined;
    if (holding) return onTrick(position, game);
    const played = position.trick.some(({ seat }) => seat === PLAYER);
    const waiting = !played && position.phase === "play" && position.hand.length && showing;
    return waiting ? onWaiting(position) : undefined;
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
</script>

{#if !hinting}
  <Strip data-guide={current.topic} ondismiss={() => guide.stop()}>
    <p>
      <Shortened
        text={current.text}
        onmore={() => panels.show(LessonPanel, { text: current.text })}
      />
    </p>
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
    min-height: calc(var(--advice-lines) * 1lh);
  }
</style>
