<!-- @component Sitting down at a table, with the code from a link or one that is typed. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { explain } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import Field from "./Field.svelte";
  import { SeatForm } from "./form.svelte";
  import { lobby } from "./lobby.svelte";
  import Problem from "./Problem.svelte";
  import { tables } from "./routes";

  let { code = "" }: { code?: string } = $props();
  const id = $props.id();

  const form = new SeatForm();
  let names = $state.raw<string[]>([]);

  async function look() {
    const found = await tables.look(code);
    names = found.names;
    if (found.table) await lobby.open(found.table);
  }

  onMount(() => {
    if (code) look().catch((error) => (form.problem = explain(error)));
  });
</script>

<Panel title={t("friends-join")} size="small">
  <form {id} onsubmit={(event) => form.submit(event, () => tables.join(code, form.name))}>
    {#if names.length}
      <p>{t("friends-join.there", { names: list(names) })}</p>
    {:else}
      <Field
        label={t("friends-code")}
        name="code"
        autocapitalize="characters"
        data-autofocus={code ? undefined : true}
        bind:value={code}
      />
    {/if}
    <Field label={t("friends-name")} name="name" data-autofocus bind:value={form.name} />
  </form>
  {#snippet footer()}
    <Problem text={form.problem} />
    <Button kind="primary" large type="submit" form={id} data-action="sit">
      {t("friends-join.action")}
    </Button>
  {/snippet}
</Panel>

<style>
  form {
    display: grid;
    gap: 12px;
  }
</style>
