<!-- @component Asks for the name under which to keep a set of rules. -->
<script lang="ts">
  import { PRESETS } from "../../api/rules";
  import type { Rules } from "../../api/types";
  import * as sets from "../../settings/ruleSets";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { announce } from "../../ui/notices.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { rulesLine } from "./ruleWords";

  let { rules, name }: { rules: Rules; name: string } = $props();
  const id = $props.id();

  let problem = $state("");
  let kept = false;

  const renamed = $derived(sets.setWith(settings.ruleSets, rules));
  const namesake = $derived(sets.setNamed(settings.ruleSets, name));
  const replaced = $derived(namesake === renamed ? undefined : namesake);

  function objection(next: sets.RuleSet[]): string {
    const wanted = sets.tidyName(name).toLowerCase();
    const presets = Object.keys(PRESETS).map((key) => t(`preset-${key}`).toLowerCase());
    if (!wanted) return t("own-rules.no-name");
    if (presets.includes(wanted)) return t("own-rules.preset");
    const limit = sets.MAX_RULE_SETS;
    const grows = next.length > settings.ruleSets.length;
    return grows && next.length > limit ? t("own-rules.full", { limit }) : "";
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const set = sets.makeRuleSet(name, rules);
    const next = sets.withSet($state.snapshot(settings.ruleSets), set);
    problem = objection(next);
    if (problem || kept) return;
    kept = true;
    settings.ruleSets = next;
    announce(t("own-rules.kept", { name: set.name }));
    panels.close();
  }
</script>

<Panel title={t(renamed ? "own-rules.rename" : "own-rules")} size="small">
  <form {onsubmit}>
    <label for={id}>{t("own-rules.name")}</label>
    <input
      {id}
      type="text"
      maxlength={sets.SET_NAME_LENGTH}
      autocomplete="off"
      enterkeyhint="done"
      aria-invalid={Boolean(problem)}
      data-autofocus
      onfocus={(event) => event.currentTarget.select()}
      oninput={() => (problem = "")}
      bind:value={name}
    />
    <Button type="submit" kind="primary" data-action="keep-rules">
      {t(replaced ? "own-rules.replace" : "own-rules.keep")}
    </Button>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if replaced}<p role="status">{t("own-rules.taken", { name: replaced.name })}</p>{/if}
  </form>
  <p class="soft">{rulesLine(rules)}</p>
</Panel>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  label,
  form p {
    width: 100%;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  input {
    flex: 100 1 13rem;
  }
  form > :global(button) {
    flex: 1 1 auto;
  }
  .problem {
    color: var(--bad);
  }
</style>
