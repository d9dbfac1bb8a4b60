<!-- @component A table that lasts: its standings, and all that its owner and its people can change. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { showError } from "../../api/refusal";
  import type { Schemas } from "../../api/types";
  import Button from "../../ui/Button.svelte";
  import { confirm } from "../../ui/confirm";
  import Disclosure from "../../ui/Disclosure.svelte";
  import { toast } from "../../ui/notices.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import Field from "./Field.svelte";
  import Invitation from "./Invitation.svelte";
  import { changing, Lasting, readAgain } from "./lasting.svelte";
  import NameRow from "./NameRow.svelte";
  import { tableTitle } from "./options";
  import Problem from "./Problem.svelte";
  import { tables } from "./routes";
  import Standings from "./Standings.svelte";
  import TableSwitches from "./TableSwitches.svelte";

  /** With `toPlay` the player is not at the table, and is offered the way to it. */
  let { id, toPlay = false }: { id: string; toPlay?: boolean } = $props();

  const lasting = new Lasting(() => id, { polls: true });
  const table = $derived(lasting.table);
  const own = $derived(table?.standings.find(({ you }) => you));
  const others = $derived(table?.standings.filter(({ you }) => !you) ?? []);
  const named = $derived(table?.title ?? "");
  let title = $derived(named);
  let inviting = $state(false);

  // The standings underneath must not be older than those just shown.
  onDestroy(readAgain);

  function rename(event: SubmitEvent) {
    event.preventDefault();
    changing(tables.change(id, { title: title.trim() })).catch(showError);
  }

  async function forget({ number, name, you, owner }: Schemas["StandingsLine"]) {
    const action = t(you ? "friends-forget" : "friends-lobby.remove", { name });
    const text = t(`friends-forget.${you ? (owner ? "owner" : "own") : "other"}`, { name });
    if (!(await confirm({ title: action, text, action, danger: true }))) return;
    await tables.forget(id, number);
    if (you) panels.close();
    readAgain();
  }

  async function close() {
    const [action, text] = [t("friends-lasting.close"), t("friends-lasting.close-text")];
    if (!(await confirm({ title: action, text, action, danger: true }))) return;
    await tables.close(id);
    panels.closeAll();
    toast(t("friends-lasting.closed"));
  }
</script>

{#snippet footer()}
  <Button
    kind="primary"
    large
    data-action="go-to-table"
    onclick={() => panels.open("join", { code: table?.code })}
  >
    {t("friends-lasting.go")}
  </Button>
{/snippet}

<Panel
  title={table ? tableTitle(table) : t("friends-lasting")}
  footer={toPlay && table?.code ? footer : undefined}
>
  <Problem text={lasting.problem} />
  {#if table}
    <div>
      {#if table.code}<p>{t("friends-code")}: <b translate="no" data-code>{table.code}</b></p>{/if}
      {#if table.present.length}
        <p class="soft">{t("friends-join.there", { names: list(table.present) })}</p>
      {/if}
    </div>
    <Standings lines={table.standings} />
    {#if table.may.includes("name")}
      <form onsubmit={rename}>
        <Field label={t("friends-lasting.name")} name="title" bind:value={title} />
        <Button type="submit" data-action="rename" disabled={title.trim() === named}>
          {t("friends-me.keep")}
        </Button>
      </form>
    {/if}
    <TableSwitches {table} />
    {#if table.code}
      <Disclosure label={t("friends-invite")} bind:open={inviting}>
        {#if inviting}<Invitation table={{ id: table.id, code: table.code }} />{/if}
      </Disclosure>
    {/if}
    {#if own?.owner && others.length}
      <Disclosure label={t("friends-forget.someone")}>
        {#each others as line (line.number)}
          <NameRow
            name={line.name}
            action={t("friends-lobby.remove-short")}
            onclick={() => forget(line).catch(showError)}
          />
        {/each}
      </Disclosure>
    {/if}
    {#if own}
      <Button data-action="forget-me" onclick={() => forget(own).catch(showError)}>
        {t("friends-forget")}
      </Button>
    {/if}
    {#if table.may.includes("close")}
      <Button kind="danger" data-action="close-table" onclick={() => close().catch(showError)}>
        {t("friends-lasting.close")}
      </Button>
    {/if}
  {/if}
</Panel>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 8px;
  }
  form :global(input) {
    width: 100%;
    min-width: 0;
  }
  b {
    color: var(--gold);
    letter-spacing: 0.08em;
    user-select: all;
  }
</style>
