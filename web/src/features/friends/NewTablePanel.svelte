<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import LevelChoice from "../../game/setup/LevelChoice.svelte";
  import RulesNote from "../../game/setup/RulesNote.svelte";
  import RulesChoice from "../../game/setup/RulesChoice.svelte";
  import { copyRules } from "../../settings/rules";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Field from "./Field.svelte";
  import { SeatForm } from "./form.svelte";
  import type { NameAndFace as Who } from "./me.svelte";
  import NameAndFace from "./NameAndFace.svelte";
  import { optionsLine } from "./options";
  import Problem from "./Problem.svelte";
  import { tables } from "./routes";

  let { open = false }: { open?: boolean } = $props();
  const id = $props.id();
  const form = new SeatForm();
  const draft = $state({ level: settings.level, rules: copyRules(settings.rules), hints: false });
  let choice = $state<RulesChoice>();
  let seconds = $state(60);
  let lasting = $state(false);
  let title = $state("");
  let watching = $state(true);
  let unfolded = $state(false);

  const clocks = $derived([
    ...[30, 60].map((value) => ({ value, label: t("friends-clock.seconds", { seconds: value }) })),
    { value: 0, label: t("friends-clock.none") },
  ]);

  const create = (who: Who) =>
    tables.create({
      ...$state.snapshot(draft),
      ...who,
      turn_seconds: seconds || null,
      open,
      watching,
      lasting,
      title: (lasting && title.trim()) || null,
    });

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await choice?.check()) await form.sit(create);
  }
</script>

<Panel title={t("friends.create")}>
  <form {id} {onsubmit}>
    <NameAndFace {form} />
    <Switch label={t("friends-lasting")} hint={t("friends-lasting.about")} bind:checked={lasting} />
    {#if lasting}<Field label={t("friends-lasting.name")} name="title" bind:value={title} />{/if}
    <Switch label={t("friends-listed")} hint={t("friends-listed.about")} bind:checked={open} />
  </form>
  <div class="more">
    <button
      type="button"
      aria-expanded={unfolded}
      data-action="table-options"
      onclick={() => (unfolded = !unfolded)}
    >
      <span>
        <b>{t("friends.options")}</b>
        <span class="soft">{optionsLine({ ...draft, turn_seconds: seconds })}</span>
      </span>
      <ChevronDown size={20} />
    </button>
    {#if unfolded}
      <div class="options">
        <Choice
          label={t("friends-clock")}
          hint={t(seconds ? "friends-clock.about" : "friends-clock.about-none")}
          options={clocks}
          bind:value={seconds}
        />
        <Switch
          label={t("friends-hints")}
          hint={t("friends-hints.about")}
          bind:checked={draft.hints}
        />
        <Switch
          label={t("friends-watch.allow")}
          hint={t("friends-watch.allow-about")}
          bind:checked={watching}
        />
        <LevelChoice bind:level={draft.level} />
      </div>
    {/if}
  </div>
  <RulesChoice bind:this={choice} bind:rules={draft.rules} folded />
  {#snippet footer()}
    <RulesNote level={draft.level} rules={draft.rules} />
    <Problem text={form.problem} />
    <Button kind="primary" large type="submit" form={id} data-action="create-table">
      {t("friends.create")}
    </Button>
  {/snippet}
</Panel>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .more {
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    width: 100%;
    min-height: 48px;
    padding: 6px 12px;
    border-radius: inherit;
    line-height: 1.25;
    text-align: start;
  }
  b {
    display: block;
  }
  [aria-expanded="true"] :global(svg) {
    rotate: 180deg;
  }
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 4px 12px 14px;
  }
</style>
