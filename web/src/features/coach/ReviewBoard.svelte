<!-- @component Every hand at one move of a review, with the coach's beliefs at the player's. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Board from "../../board/Board.svelte";
  import { PLAYER } from "../../board/model/seats";
  import { seatNames } from "../../game/names";
  import { settings } from "../../settings/settings.svelte";
  import type { Reviewing } from "./reviewing.svelte";
  import type { Step, Steps } from "./routes";

  interface Props {
    reviewing: Reviewing;
    steps: Steps;
    step: Step;
    /** At a rival's move, only the cards that the rival had seen are face up. */
    asRival: boolean;
  }
  let { reviewing, steps, step, asRival }: Props = $props();

  const { beliefs, decision } = $derived(reviewing);

  /** By seat, the cards that the mover had seen: its own, and those that it had passed on. */
  function seenByMover({ passes }: Steps, { seat: mover, hands, trick_number }: Step) {
    const passed = trick_number ? (passes[mover] ?? []) : [];
    return hands.map((cards, seat) =>
      cards.filter((card) => seat === mover || passed.includes(card)),
    );
  }

  $effect(() => {
    const [past, move] = [
      beliefs,
      step.seat === PLAYER && step.trick_number ? step.move : undefined,
    ];
    untrack(() => past.want(move));
  });
</script>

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
  beliefs={beliefs.at(step.move)}
/>
