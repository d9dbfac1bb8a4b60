<script lang="ts">
  import { setCardValues } from "../../board/cards/values";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { table } from "../table";
  import Exchange from "./Exchange.svelte";
  import TrickRow from "./TrickRow.svelte";

  setCardValues(() => table.state?.rules);

  const position = $derived(table.stage.position);
</script>

<Panel title={t("last-trick")} size="small">
  {#if position.last_trick}
    <TrickRow trick={position.last_trick} width={60} />
  {:else}
    <p class="soft">{t("last-trick.none")}</p>
  {/if}
  <Exchange {position} width={42} />
</Panel>
