<!-- @component The rule options. A game keeps its own, so these are the next game's. -->
<script lang="ts">
  import RuleOptions from "../../game/setup/RuleOptions.svelte";
  import { isStandard, STANDARD_RULES } from "../../settings/choices";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";

  function deal() {
    // A ranked game would set these rules aside.
    if (!isStandard(settings.rules)) settings.ranked = false;
    return panels.open("new-game");
  }
</script>

<p class="soft">{t("settings-rules")}</p>
<RuleOptions bind:rules={settings.rules} />
<div>
  <Button onclick={() => (settings.rules = { ...STANDARD_RULES })}>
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
