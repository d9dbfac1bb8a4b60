<!-- @component The rule options. A game keeps its own, so these are the next game's. -->
<script lang="ts">
  import RuleOptions from "../../game/setup/RuleOptions.svelte";
  import { isStandard, STANDARD_RULES } from "../../settings/choices";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";

  let mistyped = $state<string | null>(null);
  let options: RuleOptions;

  function makeStandard() {
    mistyped = null;
    settings.rules = { ...STANDARD_RULES };
  }

  function deal() {
    if (mistyped !== null) return options.showTarget();
    // A ranked game would set these rules aside.
    if (!isStandard(settings.rules)) settings.ranked = false;
    return panels.open("new-game");
  }
</script>

<p class="soft">{t("settings-rules")}</p>
<RuleOptions bind:this={options} bind:rules={settings.rules} bind:mistyped />
<div>
  <Button onclick={makeStandard}>
    {t("settings-rules.standard")}
  </Button>
  <Button kind="primary" onclick={deal}>{t("new-game")}</Button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  div > :global(*) {
    flex: 1 1 auto;
  }
</style>
