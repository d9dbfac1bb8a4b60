<!-- @component A hint in full: the move, its reason and the table of options. -->
<script lang="ts">
  import type { Rules } from "../../api/types";
  import { getCardValues, setCardValues } from "../../board/cards/values";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import CardRow from "./CardRow.svelte";
  import Options from "./Options.svelte";
  import type { Hint } from "./routes";
  import { explanation } from "./wording";

  /** `rules` are those of a puzzle or an entered hand, which need not be the table's. */
  let { hint, played, rules }: { hint: Hint; played?: string[]; rules?: Rules } = $props();

  const asked = $derived(String(played) === String(hint.cards) ? "" : String(played ?? ""));
  const atTheTable = getCardValues();
  setCardValues(() => rules ?? atTheTable());
</script>

<Panel title={t("options")}>
  <div>
    <p data-advice={hint.cards.join(" ")}>
      <CardRow cards={hint.cards} />
      <span>{explanation(hint)}</span>
    </p>
    <Options options={hint.options} {played} {asked} />
  </div>
</Panel>

<style>
  div {
    display: grid;
    gap: 8px;
  }
  p {
    display: flex;
    align-items: center;
    gap: 10px;
    font-weight: 700;
    line-height: 1.25;
  }
</style>
