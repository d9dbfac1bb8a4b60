<!--
@component
Draws a position: props in, events out. It knows no rule, no host and no setting, so the legal cards
are handed to it. With only a position, names and a look it is a picture; with `legal` and the
events it can be played on.
-->
<script lang="ts">
  import { STANDARD_RULES } from "../api/rules";
  import { getCardValues, setCardValues } from "./cards/values";
  import { layoutFor } from "./model/layout";
  import { NO_PEOPLE, NO_MOTION, type BoardProps } from "./model/props";
  import Corner from "./parts/Corner.svelte";
  import Round, { type Surroundings } from "./parts/Round.svelte";
  import Rows, { type Revealed } from "./parts/Rows.svelte";

  type Needed = Pick<BoardProps, "position" | "names" | "look">;

  interface Props extends Needed, Omit<Partial<BoardProps>, keyof Needed>, Surroundings, Revealed {
    /** Seats round the trick, to play at; a row for each hand, to study; or a small sample. */
    arrangement?: "round" | "rows" | "corner";
  }

  const ignore = () => undefined;
  const DEFAULTS: Omit<BoardProps, keyof Needed> = {
    rules: STANDARD_RULES,
    layout: layoutFor(360, 640, "normal"),
    motion: NO_MOTION,
    people: NO_PEOPLE,
    watching: false,
    id: "",
    legal: null,
    selected: [],
    highlighted: [],
    beliefs: [],
    tapAgain: false,
    onselect: ignore,
    onmove: ignore,
    onrefuse: ignore,
  };

  let {
    arrangement = "round",
    open,
    mover,
    wrong,
    before,
    after,
    offer,
    cover,
    ...given
  }: Props = $props();

  const inheritedValues = getCardValues();
  setCardValues(() => given.rules ?? inheritedValues());

  // Through a proxy, each part depends only on the props that it reads. A new object for each
  // change would redraw every card.
  const board = new Proxy(DEFAULTS as BoardProps, {
    get: (usual, name: keyof BoardProps) => given[name] ?? usual[name],
  });
</script>

{#if arrangement === "rows"}
  <Rows {board} {open} {mover} {wrong} />
{:else if arrangement === "corner"}
  <Corner {board} />
{:else}
  <Round {board} {before} {after} {offer} {cover} />
{/if}
