<!-- @component The offer to make a table one that lasts, for whoever may. -->
<script lang="ts">
  import { showError } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { tables, type Table } from "./routes";

  let { table }: { table: Table } = $props();

  const keep = () => tables.change(table.id, { lasting: true }).catch(showError);
</script>

{#if table.may.includes("keep")}
  <div>
    <p class="soft">{t("friends-lasting.offer")}</p>
    <Button data-action="keep-table" onclick={keep}>{t("friends-lasting.keep")}</Button>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    line-height: 1.2;
  }
</style>
