<script lang="ts">
  import { table } from "../../game/table.svelte";
  import { settings } from "../../settings/settings.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Cards from "./parts/Cards.svelte";
  import Topic from "./Topic.svelte";

  const rules = $derived(table.state?.rules ?? settings.rules);
</script>

{#snippet answer(trick: string, hand: string, best: string)}
  <Cards cards={trick} caption={t("help-tip.trick")} />
  <span></span>
  <Cards cards={hand} marked={best} caption={t("help-tip.play")} />
{/snippet}

{#if Object.keys(rules.values).length}<p class="soft" data-classic-tips>
    {t("help-tip.classic")}
  </p>{/if}
<Topic id="help-tip-duck">{@render answer("4D TD", "3D 9D KD", "9D")}</Topic>
{#if rules.passing}
  <Topic id="help-tip-pass">
    <Cards cards="9D 4S KS AS 3H AH" marked="KS AS AH" caption={t("help-pass.caption")} />
  </Topic>
{/if}
<Topic id="help-tip-void">{@render answer("6C JC", "8D QS 5H", "QS")}</Topic>
<Topic id="help-tip-queen">
  <Cards cards="KC 7D 3S 8S JS" marked="JS" caption={t("help-tip.lead")} />
</Topic>
<Topic id="help-tip-high">{@render answer("5C 9C 3C", "4C AC", "AC")}</Topic>
<Topic id="help-tip-moon">{@render answer("JH 3H 6H", "2H QH", "QH")}</Topic>
{#if rules.jack_of_diamonds && !("JD" in rules.values)}
  <Topic id="help-tip-jack">{@render answer("6D JD", "2D AD", "AD")}</Topic>
{/if}
<Topic id="help-tip-count" />
<Topic id="help-tip-score" />

<style>
  span {
    width: 6px;
  }
</style>
