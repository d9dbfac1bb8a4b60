<!-- @component A finished hand, move by move: of the game on the table, unless one is named. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { onMount } from "svelte";
  import { games } from "../../api/games";
  import { explain } from "../../api/refusal";
  import Board from "../../board/Board.svelte";
  import { PLAYER } from "../../board/model/seats";
  import { reviewed } from "../../game/reviewed.svelte";
  import { seatNames } from "../../game/names";
  import { table } from "../../game/table";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import HandReport from "./HandReport.svelte";
  import Mistakes from "./Mistakes.svelte";
  import { offerCoach } from "./offer";
  import OwnMove from "./OwnMove.svelte";
  import { Reviewing } from "./reviewing.svelte";
  import RivalMove from "./RivalMove.svelte";
  import { finishedHands, type Step, type Steps } from "./routes";
  import Stepper from "./Stepper.svelte";

  let { id = table.state?.id ?? "", hand }: { id?: string; hand?: number } = $props();

  let hands = $state.raw<number[]>();
  let problem = $state("");
  let reviewing = $state.raw<Reviewing>();
  let asRival = $state(false);
  let closed = false;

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
    show(hand ?? hands.at(-1));
  }

  /** By seat, the cards that the mover had seen: its own, and those that it had passed on. */
  function seenByMover({ passes }: Steps, { seat: mover, hands, trick_number }: Step) {
    const passed = trick_number ? (passes[mover] ?? []) : [];
    return hands.map((cards, seat) =>
      cards.filter((card) => seat === mover || passed.includes(card)),
    );
  }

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

<Panel
  title={reviewing ? t("review.title", { hand: reviewing.hand }) : t("review")}
  size="whole"
  tall
  footer={reviewing?.steps && stepper}
>
  {#if reviewing?.steps && reviewing.step}
    {const { steps, step, decision } = $derived(reviewing)}
    <div class="review" data-review={reviewing.hand} data-move={reviewing.at}>
      <div class="marks"><Mistakes {reviewing} /></div>
      {#if steps && step}
        <div class="board">
          <Board
            arrangement="rows"
            names={seatNames()}
            look={settings}
            position={step.position}
            mover={step.seat}
            open={asRival && step.seat !== PLAYER ? seenByMover(steps, step) : step.hands}
            selected={step.trick_number ? [] : step.cards}
            highlighted={decision?.mistake ? decision.best : []}
            wrong={decision?.mistake ? step.cards[0] : undefined}
          />
        </div>
        <div class="notes">
          {#if step.seat === PLAYER}
            <OwnMove {reviewing} {step} {decision} />
          {:else}
            <RivalMove {steps} {step} bind:open={asRival} />
          {/if}
        </div>
      {/if}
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
    grid-template: "marks" "board" "notes" "report" / minmax(0, 1fr);
    gap: 10px 16px;
  }
  .marks {
    grid-area: marks;
  }
  .board {
    grid-area: board;
  }
  .notes {
    grid-area: notes;
  }
  .report {
    grid-area: report;
  }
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
  @media (width >= 560px) {
    .review {
      /* The board is nearly as tall as it is wide, and all four hands must be in view. */
      --board: min(59%, max(280px, (100dvh - 128px) * 1.25));
      grid-template:
        "board marks" auto
        "board notes" auto
        "board report" 1fr / var(--board) minmax(0, 1fr);
    }
    .board {
      position: sticky;
      top: 0;
      align-self: start;
    }
  }
</style>
