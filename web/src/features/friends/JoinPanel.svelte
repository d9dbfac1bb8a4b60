<!-- @component Sitting down at a table or watching it, with the code from a link or one that is typed. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { explain, Refusal } from "../../api/refusal";
  import type { Schemas } from "../../api/types";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import Field from "./Field.svelte";
  import { SeatForm } from "./form.svelte";
  import { lobby } from "./lobby.svelte";
  import { me, type NameAndFace as Who } from "./me.svelte";
  import NameAndFace from "./NameAndFace.svelte";
  import Problem from "./Problem.svelte";
  import { tables } from "./routes";

  /** Someone who is refused a seat for one of these reasons may still be able to watch. */
  const NO_SEAT = ["table_full", "walked_out"];

  let { code = "" }: { code?: string } = $props();
  const id = $props.id();

  const form = new SeatForm();
  let found = $state.raw<Schemas["Invited"] | null>(null);
  const onlyWatch = $derived(found?.way === null);

  async function look() {
    try {
      return (found = await tables.look(code));
    } catch (error) {
      const noSeat = error instanceof Refusal && NO_SEAT.includes(error.reason);
      found = noSeat ? await tables.look(code, true).catch(() => null) : null;
      throw error;
    }
  }

  /** A latecomer is told the total that they inherit before they take the seat. */
  async function sit(who: Who) {
    const told = found?.total ?? null;
    const { total } = await look();
    return total === null || total === told ? tables.join(code, who) : null;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void form.sit(sit);
  }

  onMount(() => {
    if (!code) return;
    look()
      .then(({ table }) => table && lobby.open(table))
      .catch((error) => (form.problem = explain(error)));
  });
</script>

<Panel title={found?.title ?? t("friends-join")} size="small">
  <form {id} {onsubmit}>
    {#if !found}
      <Field
        label={t("friends-code")}
        name="code"
        autocapitalize="characters"
        data-autofocus={code ? undefined : true}
        bind:value={code}
      />
    {:else if found.names.length}
      <p>{t("friends-join.there", { names: list(found.names) })}</p>
    {:else}
      <p>{t("friends-join.first")}</p>
    {/if}
    {#if found && found.total !== null}
      <p role="status" data-inherits><b>{t("friends-late.offer", { total: found.total })}</b></p>
    {/if}
    {#if !onlyWatch}<NameAndFace {form} autofocus={!me.name} />{/if}
  </form>
  {#snippet footer()}
    <Problem text={form.problem} />
    {#if found?.can_watch ?? true}
      <Button
        kind={onlyWatch ? "primary" : "normal"}
        data-action="watch"
        onclick={() => form.go(() => tables.watch(code))}
      >
        {t(onlyWatch ? "friends-watch" : "friends-watch.only")}
      </Button>
    {/if}
    {#if !onlyWatch}
      <Button kind="primary" large type="submit" form={id} data-action="sit">
        {t("friends-join.action")}
      </Button>
    {/if}
  {/snippet}
</Panel>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
</style>
