<!-- @component The total that ends the game: a usual one, or any that is typed. -->
<script lang="ts">
  import { TARGETS } from "../../api/rules";
  import { isTarget } from "../../settings/rules";
  import Choice from "../../ui/Choice.svelte";
  import { t } from "../../ui/words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";
  import { goal } from "./ruleWords";

  let { draft }: { draft: RulesDraft } = $props();
  const id = $props.id();

  const USUAL_TARGETS = [50, 75, 100, 150].map((value) => ({ value, label: String(value) }));

  const valid = $derived(draft.mistyped === null);
  /**
   * The target to fall back on. Typing 2000 passes through 2, 20 and 200, which must not be kept.
   */
  let beforeTyping: number | undefined;

  function type(text: string) {
    const meant = /^\s*\d+\s*$/.test(text) && isTarget(Number(text));
    draft.mistyped = meant ? null : text;
    draft.set({ target: meant ? Number(text) : (beforeTyping ?? draft.rules.target) });
  }

  function pick(target: number) {
    draft.mistyped = null;
    draft.set({ target });
  }
</script>

<div class="target" data-wrong={!valid || undefined}>
  <Choice
    label={t("rule-target")}
    options={USUAL_TARGETS}
    bind:value={() => (valid ? draft.rules.target : NaN), pick}
  />
  <input
    type="text"
    inputmode="numeric"
    maxlength="5"
    name="target"
    aria-label={t("rule-target.other")}
    aria-describedby={id}
    aria-invalid={!valid}
    data-remedy
    bind:value={() => draft.mistyped ?? String(draft.rules.target), type}
    onfocus={() => (beforeTyping = draft.rules.target)}
  />
  <p {id} class={valid ? "soft" : "wrong"} aria-live="polite">
    {valid ? goal(draft.rules) : t("rule-target.wrong", TARGETS)}
  </p>
</div>

<style>
  .target {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4em;
    align-items: end;
    gap: 6px;
  }
  .target input {
    min-height: 50px;
    padding-inline: 0;
    font-weight: 800;
    text-align: center;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
