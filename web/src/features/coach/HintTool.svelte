<!-- @component The hint by the hand. At a ranked table it is in the score sheet, and keeps its key. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import { table } from "../../game/table";
  import { shortcut } from "../../ui/keys";
  import Tool from "../../ui/Tool.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { beliefs, showHint } from "./beliefs.svelte";
  import { hints } from "./hints.svelte";

  const ranked = $derived(table.state?.standing === "ranked");
  const allowed = $derived(table.state?.shared?.hints !== false);

  $effect(() => (ranked ? shortcut("h", showHint) : undefined));
  $effect(() => (allowed ? shortcut("b", () => beliefs.toggle()) : undefined));
</script>

{#if !ranked && allowed}
  <Tool
    icon={Lightbulb}
    label={t("hint")}
    key="h"
    data-action="hint"
    disabled={!table.myTurn || hints.waiting}
    onclick={showHint}
  />
{/if}
