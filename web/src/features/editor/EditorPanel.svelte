<!-- @component "What should I have played?": the player taps in a real hand, and asks the coach. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount } from "svelte";
  import { setCardValues } from "../../board/cards/values";
  import { seatsOf } from "../../board/model/seats";
  import { seatName } from "../../game/names";
  import Button from "../../ui/Button.svelte";
  import { confirm } from "../../ui/confirm";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import NextStep from "./NextStep.svelte";
  import Deck from "./Deck.svelte";
  import { editor } from "./editor.svelte";
  import { placeName } from "./seating";
  import TableForm from "./TableForm.svelte";

  const { now, correction } = $derived(editor);
  const onCards = $derived(correction?.totals ? undefined : now);
  const anyoneLeads = $derived(["random", "rotating"].includes(now?.entry.rules.first_lead ?? ""));

  setCardValues(() => now?.entry.rules);

  onMount(() => {
    void editor.restore();
    return () => void editor.correct();
  });

  async function ask() {
    const hint = await editor.advice();
    if (!hint || !now) return;
    await panels.open("options", { hint, rules: now.entry.rules, position: now.entered.position });
  }

  async function clear() {
    const question = { title: t("editor.clear"), text: t("editor.clear-text") };
    if (await confirm({ ...question, action: t("editor.clear"), danger: true }))
      await editor.undo(true);
  }
</script>

{#snippet nextStep()}
  {#if onCards}<NextStep {...onCards} {correction} problem={editor.problem} />{/if}
{/snippet}

{#snippet corrections()}
  <div class="buttons">
    <Button data-action="mend-cancel" onclick={() => editor.correct()}>{t("cancel")}</Button>
    {#if !correction?.totals}
      <Button data-action="mend-totals" onclick={() => editor.correct({ totals: true })}>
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
      onclick={() => editor.undo()}
    />
    <Button
      icon={Pencil}
      aria-label={t("editor.mend")}
      title={t("editor.mend")}
      data-action="mend"
      onclick={() => editor.correct({})}
    />
    <Button
      kind="primary"
      icon={Lightbulb}
      disabled={!now?.entered.position.legal.length}
      data-action="ask"
      onclick={ask}
    >
      {t(editor.thinking ? "hint.thinking" : "editor.ask")}
    </Button>
  </div>
{/snippet}

<Panel
  title={t("editor")}
  size={onCards ? "wide" : "normal"}
  top={nextStep}
  footer={now && (correction ? corrections : buttons)}
>
  {#if editor.restoring}
    <p class="soft">{t("loading")}</p>
  {:else if !now || correction?.totals}
    <TableForm />
  {:else if now.entered.need === "leader" && !correction}
    <div class="seats">
      {#each seatsOf(now.entered.position).slice(anyoneLeads ? 0 : 1) as seat (seat)}
        <Button data-leader={seat} onclick={() => editor.lead(seat)}>
          {seatName(seat)}
          {#if seat}<small>{placeName(seat, now.entry.rules)}</small>{/if}
        </Button>
      {/each}
    </div>
  {:else}
    <Deck {...now} wrong={correction?.wrong} ontap={(card) => editor.tap(card)} />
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
