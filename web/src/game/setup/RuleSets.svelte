<!-- @component The presets and the player's own sets, each with a line on what is different. -->
<script lang="ts">
  import { PRESETS } from "../../api/rules";
  import { sameRules } from "../../settings/rules";
  import { rulesOf } from "../../settings/ruleSets";
  import { settings } from "../../settings/settings.svelte";
  import { atTable, atUsualTable } from "../../settings/tables";
  import { t } from "../../ui/words/words.svelte";
  import type { RulesDraft } from "./draft.svelte";
  import { rulesLine } from "./ruleWords";

  let { draft, hideLabel = false }: { draft: RulesDraft; hideLabel?: boolean } = $props();
  const id = $props.id();

  const sets = $derived([
    ...Object.entries(PRESETS).map(([key, rules]) => ({
      key,
      rules,
      name: t(`preset-${key}`),
      about: t(`preset-${key}.about`),
    })),
    ...settings.ruleSets.map((set) => ({
      key: `own ${set.name}`,
      rules: rulesOf(set),
      name: set.name,
      about: rulesLine(rulesOf(set)),
    })),
  ]);
  /** Two sets may play alike at this table, and then the one that is written the same is chosen. */
  const match = $derived(
    sets.find(({ rules }) => sameRules(rules, atUsualTable(draft.rules))) ??
      sets.find(({ rules }) => sameRules(atTable(rules, draft.rules), draft.rules)),
  );
  const chosen = $derived(draft.wrong ? undefined : match?.key);
</script>

<fieldset>
  <legend class={{ unseen: hideLabel }}>{t("rules-choice")}</legend>
  <div>
    {#each sets as { key, rules, name, about }, n (key)}
      <label class={["tile", { chosen: key === chosen }]}>
        <input
          type="radio"
          name={id}
          value={key}
          checked={key === chosen}
          aria-labelledby="{id}-name-{n}"
          aria-describedby="{id}-about-{n}"
          onchange={() => draft.take(rules)}
        />
        <b id="{id}-name-{n}"><bdi>{name}</bdi></b>
        <span class="soft" id="{id}-about-{n}">{about}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13rem), 1fr));
    gap: 6px 8px;
  }
  label {
    display: grid;
    align-content: start;
    gap: 2px;
    min-height: var(--target);
    padding: 8px 12px;
    border-radius: var(--radius);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  b {
    font-weight: 900;
  }
</style>
