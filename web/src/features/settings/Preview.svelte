<!-- @component A corner of the table as the settings draw it. -->
<script lang="ts">
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import type { Position } from "../../api/types";
  import Board from "../../board/Board.svelte";
  import { layoutFor } from "../../board/model/layout";
  import { NO_MOTION } from "../../board/model/props";
  import { EMPTY_POSITION } from "../../board/model/position";
  import { ACROSS, seatsOf } from "../../board/model/seats";
  import { clock } from "../../game/clock";
  import { seatNames } from "../../game/names";
  import { settings } from "../../settings/settings.svelte";
  import { t } from "../../ui/words/words.svelte";

  const seats = seatsOf(EMPTY_POSITION);
  const SAMPLE: Position = {
    ...EMPTY_POSITION,
    // Every suit, a court card, and one pair whose order shows the sorting.
    hand: ["4C", "9D", "QS", "7H", "KH"],
    held: seats.map(() => 5),
    points: seats.map((seat) => (seat === ACROSS ? 3 : 0)),
    taken: seats.map((seat) => (seat === ACROSS ? ["2H", "5H", "9H"] : [])),
    totals: seats.map((seat) => (seat === ACROSS ? 24 : 0)),
  };

  const layout = $derived(
    layoutFor(innerWidth.current ?? 0, innerHeight.current ?? 0, settings.cardSize),
  );
  const travel = $derived(clock.motion(clock.pace.travel));
  // A change of pace deals the cards again, to show it.
  const motion = $derived({
    ...NO_MOTION,
    round: travel,
    travel,
    deal: clock.motion(clock.pace.deal),
  });
</script>

<div role="img" aria-label={t("settings.preview")} data-preview>
  <Board
    arrangement="corner"
    position={SAMPLE}
    names={seatNames()}
    look={settings}
    {layout}
    {motion}
  />
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
