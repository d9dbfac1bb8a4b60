<script lang="ts">
  import { showError } from "../../api/refusal";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { muting } from "./muting.svelte";
  import { tables, type Phrase } from "./routes";
  import { sharedGame } from "./sharedGame.svelte";

  const PHRASES: Phrase[] = [
    "hello",
    "good_luck",
    "well_played",
    "thanks",
    "sorry",
    "ouch",
    "wow",
    "laugh",
    "moon",
    "your_turn",
    "one_moment",
    "good_game",
  ];

  function say(phrase: Phrase) {
    panels.close();
    tables.say(table.state?.id ?? "", phrase).catch(showError);
  }
</script>

<Panel title={t("friends-phrases")}>
  <div>
    {#each PHRASES as phrase (phrase)}
      <Button data-phrase={phrase} onclick={() => say(phrase)}>
        {t(`friends-phrase.${phrase}`)}
      </Button>
    {/each}
  </div>
  <Switch
    label={t("friends-phrases.mute")}
    bind:checked={() => muting.all, (muted) => muting.muteAll(muted)}
  />
  {#if sharedGame.table}
    <Button onclick={() => panels.open("people")}>{t("friends-phrases.mute-someone")}</Button>
  {/if}
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 6px;
  }
</style>
