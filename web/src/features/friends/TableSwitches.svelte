<!-- @component Whether a table is listed and may be watched, and its code, for whoever may change them. -->
<script lang="ts">
  import { showError } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import { confirm } from "../../ui/confirm";
  import { toast } from "../../ui/notices.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { changing } from "./lasting.svelte";
  import { tables, type Table, type TableChanges } from "./routes";

  let { table }: { table: Pick<Table, "id" | "may" | "open" | "watching"> } = $props();

  const change = (changes: TableChanges) =>
    changing(tables.change(table.id, changes)).catch(showError);

  async function changeCode() {
    const [title, text] = [t("friends-new-code"), t("friends-new-code.text")];
    if (!(await confirm({ title, text, action: title, danger: true }))) return;
    const { code } = await changing(tables.changeCode(table.id));
    toast(t("friends-new-code.done", { code }));
  }
</script>

{#if table.may.includes("list")}
  <Switch
    label={t("friends-listed")}
    hint={t("friends-listed.about")}
    bind:checked={() => table.open, (open) => change({ open })}
  />
{/if}
{#if table.may.includes("allow_watching")}
  <Switch
    label={t("friends-watch.allow")}
    hint={t("friends-watch.allow-about")}
    bind:checked={() => table.watching, (watching) => change({ watching })}
  />
{/if}
{#if table.may.includes("change_code")}
  <Button data-action="change-code" onclick={() => changeCode().catch(showError)}>
    {t("friends-new-code")}
  </Button>
{/if}
