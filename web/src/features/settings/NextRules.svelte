<!-- @component The rules. A game keeps its own, so these are the next game's. -->
<script lang="ts">
  import RulesChoice from "../../game/setup/RulesChoice.svelte";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";

  let choice: RulesChoice;

  async function deal() {
    if (await choice.check()) await panels.open("new-game");
  }
</script>

<p class="soft">{t("settings-rules")}</p>
<RulesChoice bind:this={choice} bind:rules={settings.rules} />
<Button kind="primary" onclick={deal}>{t("new-game")}</Button>
