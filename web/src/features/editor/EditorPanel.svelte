<!-- @component "What should I have played?": the player taps in a real hand, and asks the coach. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount } from "svelte";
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

  const { now, mending } = $derived(entering);
  const onCards = $derived(mending?.totals ? undefined : now);
  const anyoneLeads = $derived(["random", "rotating"].includes(now?.entry.rules.first_lead ?? ""));

  setCardValues(() => now?.entry.rules);

  onMount(() => {
    void entering.restore();
    return () => void entering.mend();
  });

  async function ask() {
    const hint = await entering.advice();
    if (hint) await panels.open("options", { hint, rules: now?.entry.rules });
  }

  async function clear() {
    const question = { title: t("editor.clear"), text: t("editor.clear-text") };
    if (await confirm({ ...question, action: t("editor.clear"), danger: true }))
      await entering.undo(true);
  }
</script>

{#snippet asking()}
  {#if onCards}<Asking {...onCards} {mending} problem={entering.problem} />{/if}
{/snippet}

{#snippet corrections()}
  <div class="buttons">
    <Button data-action="mend-cancel" onclick={() => entering.mend()}>{t("cancel")}</Button>
    {#if !mending?.totals}
      <Button data-action="mend-totals" onclick={() => entering.mend({ totals: true })}>
        {t("editor.mend-totals")}
      </Button>
    {/if}
  </div>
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
      icon={Pencil}
      aria-label={t("editor.mend")}
      title={t("editor.mend")}
      data-action="mend"
      onclick={() => entering.mend({})}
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

<Panel
  title={t("editor")}
  size={onCards ? "wide" : "normal"}
  top={asking}
  footer={now && (mending ? corrections : buttons)}
>
  {#if entering.restoring}
    <p class="soft">{t("loading")}</p>
  {:else if !now || mending?.totals}
    <TableForm />
  {:else if now.entered.need === "leader" && !mending}
    <div class="seats">
      {#each anyoneLeads ? SEATS : SEATS.slice(1) as seat (seat)}
        <Button data-leader={seat} onclick={() => entering.lead(seat)}>
          {seatName(seat)}
          {#if seat}<small>{t("editor-place", { seat })}</small>{/if}
        </Button>
      {/each}
    </div>
  {:else}
    <Deck {...now} wrong={mending?.wrong} ontap={(card) => entering.tap(card)} />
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
