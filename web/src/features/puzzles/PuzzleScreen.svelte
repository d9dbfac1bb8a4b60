<!-- @component A puzzle, on a table of its own that covers the game's. -->
<script lang="ts">
  import History from "@lucide/svelte/icons/history";
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import X from "@lucide/svelte/icons/x";
  import { onMount, untrack } from "svelte";
  import Board from "../../board/Board.svelte";
  import { setCardValues } from "../../board/cards/values";
  import { underStrips } from "../../board/model/layout";
  import { EMPTY_POSITION } from "../../board/model/position";
  import { seatNames } from "../../game/names";
  import Screen from "../../game/screen/Screen.svelte";
  import { tapAgain } from "../../game/screen/tapAgain";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { toast } from "../../ui/notices.svelte";
  import { panels } from "../../ui/panels.svelte";
  import Tool from "../../ui/Tool.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { ratingChange } from "./feedback";
  import Prompt from "./Prompt.svelte";
  import SkillsPanel from "./SkillsPanel.svelte";
  import SoFarPanel from "./SoFarPanel.svelte";
  import { Solving, type Asked } from "./solving.svelte";

  let { skill, first, daily }: Asked = $props();

  /** In pixels: what the side seats of a tall table gain by moving up beside the far one. */
  const FAR_SEAT = 65;

  const id = $props.id();
  const solving = untrack(() => new Solving({ skill, first, daily }));

  const { solution, rating, place } = $derived(solving);
  const puzzle = $derived(solving.next?.puzzle);
  const position = $derived(puzzle?.position ?? EMPTY_POSITION);
  const choices = $derived(puzzle?.choices ?? []);
  const open = $derived(puzzle && !solution && !solving.busy ? puzzle : null);
  const subject = $derived(solution ? puzzle?.skill : solving.skill);
  const title = $derived.by(() => {
    if (place) return t("puzzles-daily.place", { number: place.number, of: place.of });
    if (daily) return t("puzzles-daily");
    return subject ? t(`skill.${subject}`) : t("puzzles");
  });
  const change = $derived(ratingChange(solution));

  let promptHeight = $state(0);

  setCardValues(() => puzzle?.rules);

  /** A tap on a card of the passes on offer picks the next one that holds it. */
  function onselect(cards: string[]) {
    if (solution) return;
    const { picked } = solving;
    const tapped = [...cards, ...picked].find(
      (card) => cards.includes(card) !== picked.includes(card),
    );
    const holding = choices.filter((choice) => choice.includes(tapped ?? ""));
    solving.picked = choices.length ? (holding.find((one) => one !== picked) ?? []) : cards;
  }

  function onrefuse(card: string) {
    const offered = choices.find((choice) => choice.includes(card));
    if (offered) solving.picked = offered;
    else toast(t(choices.length ? "puzzle.not-offered" : "puzzle.illegal"));
  }

  onMount(() => void solving.load());
</script>

<Screen
  seats={position.totals.length}
  class="felt"
  role="dialog"
  aria-labelledby={id}
  tabindex={-1}
  data-puzzle={puzzle?.id}
  data-own={puzzle?.own}
  {@attach (dialog: HTMLElement) => dialog.focus()}
>
  {#snippet children(layout)}
    {#snippet tools()}
      <div class={["tools", { docked: !layout.wide }]}>
        {#if puzzle?.position.phase === "play"}
          <Tool
            icon={History}
            label={t("puzzle-tools.so-far")}
            data-action="so-far"
            onclick={() => panels.show(SoFarPanel, { puzzle })}
          />
        {/if}
        {#if !daily}
          <Tool
            icon={ListFilter}
            label={t("puzzle-tools.skills")}
            data-action="skills"
            onclick={() => panels.show(SkillsPanel, { solving })}
          />
        {/if}
      </div>
    {/snippet}
    {const room = $derived(layout.mostForStrips)}
    {const crowded = $derived(solution && promptHeight > room + (layout.wide ? 0 : FAR_SEAT))}
    <!-- With no score sheet beside it, this table is as wide as the game's would be with one. -->
    <div
      class={["room", { answered: solution, crowded }]}
      style:padding-inline="{layout.side / 2}px"
    >
      <Board
        {position}
        rules={puzzle?.rules}
        names={seatNames()}
        look={{ ...settings, scoreboard: "both" }}
        layout={underStrips(layout, promptHeight)}
        cover={puzzle ? undefined : tools}
        after={tools}
        id={puzzle?.id ?? ""}
        legal={open && (choices.length ? choices.flat() : open.position.legal)}
        selected={solving.picked}
        highlighted={solution?.hint.cards ?? []}
        {onselect}
        {onrefuse}
        tapAgain={tapAgain.due}
        onmove={(cards) => {
          tapAgain.played(cards, solving.picked);
          void solving.give(cards);
        }}
      >
        {#snippet before()}
          <div class="close">
            <Button icon={X} aria-label={t("close")} onclick={() => panels.close()} />
          </div>
          <div class="title">
            <h2 {id}>{title}</h2>
            {#if rating !== undefined}
              <p aria-live="polite" data-puzzle-rating={rating}>
                {t("puzzles.rating", { rating: String(rating) })}
                {#if change}<b class={{ right: solution?.right }} data-change>{change}</b>{/if}
              </p>
            {/if}
          </div>
          <div class="strips" bind:offsetHeight={promptHeight}><Prompt {solving} {room} /></div>
        {/snippet}
      </Board>
    </div>
  {/snippet}
</Screen>

<style>
  .room {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  /* Once there is an answer, nothing is left to pass. A long lesson takes the rivals' room. */
  .answered :global([data-pass]),
  .crowded :global([data-place]:not([data-place="near"])) {
    display: none;
  }
  .close {
    grid-area: menu;
    place-self: start;
  }
  .title {
    grid-area: status;
    place-self: start end;
    padding: 2px 4px;
    line-height: 1.15;
    text-align: end;
  }
  h2 {
    font-size: 1.2em;
    font-weight: 900;
  }
  b {
    padding: 0 6px;
    border-radius: 8px;
    background: var(--surface);
    color: var(--bad);
    font-weight: 900;
  }
  .right {
    color: var(--good);
  }
  .strips {
    display: grid;
    grid-area: strips;
    justify-items: center;
    min-width: 0;
    margin-block: 3px;
  }
  .tools {
    display: flex;
    grid-area: tools;
    place-self: end;
    gap: 3px;
  }
  .docked {
    grid-area: dock;
  }
</style>
