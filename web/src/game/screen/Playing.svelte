<!-- @component The board, joined to the game: the table's state goes in, and moves come out. -->
<script lang="ts">
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import MenuIcon from "@lucide/svelte/icons/menu";
  import { explainReason } from "../../api/refusal";
  import { connection } from "../../api/transport.svelte";
  import Board from "../../board/Board.svelte";
  import { underStrips, type Layout } from "../../board/model/layout";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { shortcut } from "../../ui/keys";
  import { panels } from "../../ui/panels.svelte";
  import Tool from "../../ui/Tool.svelte";
  import { formatNumber } from "../../ui/words/numbers";
  import { t } from "../../ui/words/words.svelte";
  import { clock } from "../clock";
  import { features } from "../features";
  import { people } from "../people.svelte";
  import { seatNames } from "../names";
  import { aboutSide } from "../naming";
  import { clearNote, showNote } from "../note.svelte";
  import Result from "../scores/Result.svelte";
  import Summary from "../scores/Summary.svelte";
  import Slot from "../Slot.svelte";
  import { table } from "../table";
  import Note from "./Note.svelte";
  import Resumed from "./Resumed.svelte";
  import Status from "./Status.svelte";
  import { tapAgain } from "./tapAgain";
  import Tools from "./Tools.svelte";

  let { layout }: { layout: Layout } = $props();

  const { stage } = table;
  const game = $derived(table.state);
  const watching = $derived(table.watching);
  const over = $derived(stage.position.phase === "over");
  const covered = $derived(game !== null && (over || stage.summary !== null));
  const canFinish = $derived(table.myTurn && game?.can_finish);
  const mastersThink = $derived(
    stage.awaitsHost && game?.level === "master" && !game.shared && !connection.lost,
  );
  const motion = $derived({
    round: stage.round,
    event: stage.showing,
    coming: stage.coming,
    gathering: stage.gathering,
    thinking: mastersThink ? stage.position.turn : null,
    playing: table.busy,
    travel: clock.motion(stage.pace.travel),
    deal: clock.motion(clock.pace.deal),
  });

  const beliefs = $derived(features.flatMap((feature) => feature.beliefs?.() ?? []));
  let stripsHeight = $state(0);

  function onselect(cards: string[]) {
    clearNote();
    table.select(cards);
  }

  function onmove(cards: string[]) {
    clearNote();
    tapAgain.played(cards, table.selected);
    void table.move(cards);
  }

  function onrefuse(card: string) {
    const why = game?.why_not[card];
    if (game?.phase === "pass") showNote(t("pass-full", { count: game.rules.pass_size }));
    else if (why) showNote(explainReason(why.reason, { ...why }));
  }

  function proceed() {
    const picked =
      table.myTurn && game?.phase === "pass" && table.selected.length === game.rules.pass_size;
    if (picked) onmove(table.selected);
    else stage.proceed();
  }

  $effect(() => shortcut("p", proceed));
  $effect(() => shortcut("f", () => canFinish && table.finish()));

  function finishForecast(): string {
    const { finish_points: points = null, finish_shooter: shooter = null } = { ...game };
    if (shooter !== null)
      return t("finish-hand.moon", aboutSide(stage.position, shooter, seatNames()));
    if (points === null) return t("finish-hand.alike");
    return t(game?.partners ? "finish-hand.side" : "finish-hand.points", {
      points,
      figure: formatNumber(points),
    });
  }
</script>

{#snippet retry()}
  <Button kind="primary" data-action="retry" onclick={() => table.resume()}>
    {t("try-again")}
  </Button>
{/snippet}

{#snippet finish()}
  <Button
    kind="primary"
    icon={layout.roomy ? FastForward : undefined}
    data-action="finish"
    aria-keyshortcuts="f"
    title={t("finish-hand.why")}
    onclick={() => table.finish()}
  >
    <span class="finish">
      {t("finish-hand")}
      <small data-finish-points>{finishForecast()}</small>
    </span>
  </Button>
{/snippet}

{#snippet sheet()}
  {#if game && over}
    <Result {game} event={stage.result} />
  {:else if game && stage.summary}
    <Summary {game} event={stage.summary} />
  {/if}
{/snippet}

<Board
  position={stage.position}
  rules={game?.rules}
  names={seatNames()}
  people={people.now()}
  {watching}
  look={settings}
  layout={underStrips(layout, stripsHeight)}
  {motion}
  id={game?.id ?? ""}
  legal={game && table.myTurn ? game.legal : null}
  selected={table.selected}
  highlighted={table.highlighted}
  {beliefs}
  tapAgain={tapAgain.due}
  {onselect}
  {onmove}
  {onrefuse}
  offer={table.stuck && !table.busy ? retry : canFinish ? finish : undefined}
  cover={covered ? sheet : undefined}
>
  {#snippet before()}
    <div class="menu">
      <Tool
        icon={MenuIcon}
        label={t("menu")}
        key="m"
        inline
        data-action="menu"
        onclick={() => panels.open("menu")}
      />
    </div>
    {#if game}<Status {game} />{/if}
    {#if !covered}
      <div
        class={["strips", { tall: !layout.wide, short: layout.short }]}
        bind:offsetHeight={stripsHeight}
      >
        <Slot name="strip" props={{}} />
        {#if table.resumed && game?.last_trick && !layout.side}
          <Resumed trick={game.last_trick} />
        {/if}
      </div>
    {/if}
  {/snippet}
  {#snippet after()}
    <Note docked={!layout.wide} />
    <Tools {layout} />
    {#if watching}<Slot name="watching" props={{}} />{/if}
  {/snippet}
</Board>

<style>
  .finish {
    display: grid;
    margin-inline: -8px;
    line-height: 1.1;
  }
  small {
    font-size: max(12px, 0.75em);
    font-weight: 700;
  }
  .menu {
    z-index: 8;
    grid-area: menu;
    place-self: start;
  }
  .strips {
    display: grid;
    grid-area: strips;
    justify-items: center;
    min-width: 0;
  }
  .strips > :global(*) {
    margin-block: 2px;
  }
  .strips.short > :global(*) {
    margin-block: 0 1px;
  }
  .strips.tall > :global(*) {
    margin-block: 5px 0;
  }
  .strips > :global([data-resumed]:not(:only-child)) {
    display: none;
  }
</style>
