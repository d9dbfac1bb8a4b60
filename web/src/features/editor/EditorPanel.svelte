<!-- @component "What should I have played?": the player taps in a real hand, and asks the coach. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { setCardValues } from "../../board/cards/values";
  import { SEATS } from "../../board/model/seats";
  import { seatName } from "../../game/names";
  import Button from "../../ui/Button.svelte";
  import { confirm } from "../../ui/confirm";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Asking from "./Asking.svelte";
  import Deck from "./Deck.svelte";
  import { entering } from "./entering.svelte";
  import TableForm from "./TableForm.svelte";

  const { now } = $derived(entering);
  const anyoneLeads = $derived(["random", "rotating"].includes(now?.entry.rules.first_lead ?? ""));

  setCardValues(() => now?.entry.rules);

  async function ask() {
    const hint = await entering.advice();
    if (hint) await panels.open("options", { hint, rules: now?.entry.rules });
  }

  async function clear() {
    const question = { title: t("editor.clear"), text: t("editor.clear-text") };
    if (await confirm({ ...question, action: t("editor.clear"), danger: true }))
      entering.undo(true);
  }
</script>

{#snippet asking()}
  {#if now}<Asking {...now} problem={entering.problem} />{/if}
{/snippet}

{#snippet buttons()}
  <div class="buttons">
    <Button icon={Trash} aria-label={t("editor.clear")} data-action="clear" onclick={clear} />
    <Button
      icon={Undo}
      aria-label={t("undo")}
      data-action="take-back"
      onclick={() => entering.undo()}
    />
    <Button
      kind="primary"
      icon={Lightbulb}
      disabled={!now?.entered.position.legal.length}
      data-action="ask"
      onclick={ask}
    >
      {t(entering.thinking ? "hint.thinking" : "editor.ask")}
    </Button>
  </div>
{/snippet}

<Panel title={t("editor")} size={now ? "wide" : "normal"} top={asking} footer={now && buttons}>
  {#if !now}
    <TableForm />
  {:else if now.entered.need === "leader"}
    <div class="seats">
      {#each anyoneLeads ? SEATS : SEATS.slice(1) as seat (seat)}
        <Button data-leader={seat} onclick={() => entering.lead(seat)}>
          {seatName(seat)}
          {#if seat}<small>{t("editor-place", { seat })}</small>{/if}
        </Button>
      {/each}
    </div>
  {:else}
    <Deck {...now} ontap={(card) => entering.tap(card)} />
  {/if}
</Panel>

<style>
  .buttons {
    display: flex;
    gap: 8px;
  }
  .buttons > :global(:last-child) {
    flex: 1;
  }
  .seats {
    display: grid;
    gap: 8px;
  }
  small {
    color: var(--text-soft);
  }
</style>
