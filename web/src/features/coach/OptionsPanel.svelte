<!-- @component A hint's options and their reasons, beside the cards that they are about. -->
<script lang="ts">
  import type { Position, Rules } from "../../api/types";
  import { getCardValues, setCardValues } from "../../board/cards/values";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import DetailsButton from "./DetailsButton.svelte";
  import HandAndTrick from "./HandAndTrick.svelte";
  import Options from "./Options.svelte";
  import type { Hint } from "./routes";

  interface Props {
    hint: Hint;
    played?: string[];
    /** Those of a puzzle or an entered hand, which need not be the table's. */
    rules?: Rules;
    /** The cards of a hand that is on no table. The panel then draws them itself. */
    position?: Position;
  }
  let { hint, played, rules, position }: Props = $props();

  let detailed = $state(false);
  const atTheTable = getCardValues();
  setCardValues(() => rules ?? atTheTable());
</script>

<Panel title={t("options")} size={position ? "normal" : "beside"}>
  {#snippet actions()}<DetailsButton bind:detailed />{/snippet}
  {#snippet top()}
    {#if position}<HandAndTrick {position} />{/if}
  {/snippet}
  <Options options={hint.options} {played} {detailed} explained />
</Panel>
