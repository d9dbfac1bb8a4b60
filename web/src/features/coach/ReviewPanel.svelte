<!-- @component A finished hand, at a glance and move by move: of the game on the table, or a named one. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import LayoutGrid from "@lucide/svelte/icons/layout-grid";
  import { onMount, tick } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { games } from "../../api/games";
  import { explain } from "../../api/refusal";
  import { isCrowded } from "../../board/model/places";
  import { PLAYER } from "../../board/model/seats";
  import { dailyName } from "../../game/daily";
  import { reviewed } from "../../game/reviewed.svelte";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Tool from "../../ui/Tool.svelte";
  import { t } from "../../ui/words/words.svelte";
  import HandReport from "./HandReport.svelte";
  import Mistakes from "./Mistakes.svelte";
  import { offerCoach } from "./offer";
  import OwnMove from "./OwnMove.svelte";
  import ReviewBoard from "./ReviewBoard.svelte";
  import { Reviewing } from "./reviewing.svelte";
  import RivalMove from "./RivalMove.svelte";
  import { finishedHands } from "./routes";
  import Stepper from "./Stepper.svelte";
  import TrickGrid from "./TrickGrid.svelte";

  let { id = table.state?.id ?? "", hand }: { id?: string; hand?: number } = $props();

  let hands = $state.raw<number[]>();
  let daily = $state<string>();
  let problem = $state("");
  let reviewing = $state.raw<Reviewing>();
  let asRival = $state(false);
  let closed = false;
  let root = $state<HTMLElement>();

  /** A large screen shows the tricks beside the board. A small one shows one or the other. */
  const large = new MediaQuery("(width >= 66em) and (height >= 37em)");
  let picked = $state(false);
  const showsTricks = $derived(large.current || !picked);
  const showsMove = $derived(large.current || picked);

  function show(number: number | undefined) {
    if (number === undefined || !hands?.includes(number)) return;
    reviewing?.close();
    reviewing = new Reviewing(id, number);
    void reviewing.load();
  }

  async function begin() {
    const game = table.state?.id === id ? table.state : await games.read(id);
    if (closed) return;
    reviewed.game = game;
    hands = finishedHands(game);
    daily = dailyName(game.challenge);
    show(hand ?? hands.at(-1));
  }

  /** The button that was pressed goes with its screen, so the focus is handed on. */
  async function changeScreen(toMove: boolean, focused: string) {
    picked = toMove;
    await tick();
    root?.parentElement?.scrollTo(0, 0);
    root?.closest("[role=dialog]")?.querySelector<HTMLElement>(focused)?.focus();
  }

  function showMove(move: number) {
    if (reviewing) reviewing.at = move;
    if (!large.current) void changeScreen(true, "[data-action=tricks]");
  }

  const showTricks = () =>
    changeScreen(false, `[data-trick-number="${reviewing?.step?.trick_number}"]`);

  onMount(() => {
    begin().catch((error) => (problem = explain(error)));
    return () => {
      closed = true;
      if (reviewing?.review) offerCoach();
      reviewing?.close();
      reviewed.game = null;
    };
  });
</script>

{#snippet stepper()}
  {#if reviewing}<Stepper {reviewing} />{/if}
{/snippet}

{#snippet backToTricks()}
  <Tool icon={LayoutGrid} label={t("tricks")} data-action="tricks" onclick={showTricks} />
{/snippet}

<Panel
  title={daily ?? (reviewing ? t("review.title", { hand: reviewing.hand }) : t("review"))}
  size="whole"
  tall
  actions={showsTricks ? undefined : backToTricks}
  footer={showsMove && reviewing?.steps ? stepper : undefined}
>
  {#if reviewing?.steps && reviewing.step}
    {const { steps, step } = $derived(reviewing)}
    <div
      bind:this={root}
      class={["review", showsTricks && showsMove ? "both" : showsMove ? "move" : "glance"]}
      data-review={reviewing.hand}
      data-move={reviewing.at}
    >
      {#if showsTricks}
        <div class="tricks">
          <Mistakes {reviewing} onpick={showMove} />
          <TrickGrid {reviewing} marksCurrent={showsMove} onpick={showMove} />
        </div>
      {/if}
      {#if steps && step && showsMove}
        <div class={["board", { crowded: isCrowded(step.hands.length) }]}>
          <ReviewBoard {reviewing} {steps} {step} {asRival} />
        </div>
        <div class="notes">
          {#if step.seat === PLAYER}
            <OwnMove {reviewing} {step} decision={reviewing.decision} />
          {:else}
            <RivalMove {steps} {step} bind:open={asRival} />
          {/if}
        </div>
      {/if}
      {#if showsTricks}
        <div class="report">
          <HandReport {reviewing} />
          {#if hands && hands.length > 1}
            {const number = $derived(reviewing.hand)}
            <div class="hands">
              <Button
                icon={ChevronLeft}
                disabled={number === hands[0]}
                data-action="earlier-hand"
                onclick={() => show(number - 1)}
              >
                {t("review.earlier")}
              </Button>
              <Button
                disabled={number === hands.at(-1)}
                data-action="later-hand"
                onclick={() => show(number + 1)}
              >
                {t("review.later")}<ChevronRight size={20} />
              </Button>
            </div>
          {/if}
        </div>
      {/if}
    </div>
  {:else if problem || reviewing?.problem}
    <p role="alert">{problem || reviewing?.problem}</p>
  {:else}
    <p class="soft">{t(hands && !reviewing ? "review.nothing" : "loading")}</p>
  {/if}
</Panel>

<style>
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px 16px;
  }
  .tricks,
  .notes,
  .report {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }
  .hands {
    display: flex;
    gap: 8px;
  }
  .hands > :global(button) {
    flex: 1 1 0;
    padding-inline: 6px;
  }
  /* The cards stay in view while the notes scroll, unless that would leave the notes no room. */
  @media (height >= 35em), (width >= 560px) {
    .board {
      position: sticky;
      top: -6px;
      z-index: 1;
      align-self: start;
      margin-top: -6px;
      background: var(--surface);
    }
  }
  /* Five or six hands are taller, and on a phone they scroll with the notes. */
  @media (height < 45em) {
    .board.crowded {
      position: static;
    }
  }
  @media (width >= 560px) {
    .move {
      /* The board is nearly as tall as it is wide, and every hand must be in view. */
      grid-template-columns: min(55%, max(280px, (100dvh - 128px) * 1.25)) minmax(0, 1fr);
    }
  }
  /* On a phone's side, five or six hands are all in view only if each has a wide row. */
  @media (height < 30em) and (width >= 560px) {
    .move:has(.crowded) {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
      column-gap: 10px;
    }
    .crowded + .notes :global(.buttons) {
      display: grid;
    }
  }
  /* Upright they would push the move and its verdict out of view, so those come first. */
  @media (height < 45em) and (width < 560px) {
    .crowded + .notes {
      display: contents;
    }
    .crowded + .notes > :global(:is(h3, h3 + p)) {
      order: -1;
    }
    .board.crowded {
      margin-top: 0;
    }
  }
  .both {
    grid-template:
      "tricks board notes" auto
      "tricks report notes" 1fr
      / minmax(0, 1fr) minmax(0, 1.4fr) minmax(0, 1fr);
  }
  .both .tricks {
    grid-area: tricks;
  }
  .both .board {
    position: static;
    grid-area: board;
    margin-top: 0;
  }
  .both .report {
    grid-area: report;
  }
  /* The notes scroll by themselves, beside the board. */
  .both .notes {
    grid-area: notes;
    max-height: calc(100dvh - 176px);
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
</style>
