<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Button from "../../controls/Button.svelte";
  import { toast } from "../../shell/notices.svelte";
  import { SOUNDS } from "../../sound/sounds";
  import { play, wake } from "../../sound/speaker";
  import Portrait from "../../table/Portrait.svelte";
  import { SEATS, usualName } from "../../table/seats";
  import { t } from "../../words/words.svelte";
  import { NAME_LENGTH } from "../choices";
  import { resetSettings, settings } from "../settings.svelte";
  import Pick from "./Pick.svelte";
  import Toggle from "./Toggle.svelte";
  import Volume from "./Volume.svelte";

  function sample() {
    wake();
    play(SOUNDS.hearts);
  }

  function reset() {
    const before = $state.snapshot(settings);
    resetSettings();
    toast(t("settings-reset.done"), {
      label: t("undo"),
      run: () => Object.assign(settings, before),
    });
  }
</script>

<Toggle name="sound" onchange={sample} />
<Volume onchange={sample} />
<Pick name="language" />
<fieldset data-setting="names">
  <legend>{t("setting-names")}</legend>
  {#each SEATS as seat (seat)}
    <label>
      <Portrait {seat} size={36} />
      <span class="unseen">{t(`setting-names.seat-${seat}`)}</span>
      <input
        type="text"
        maxlength={NAME_LENGTH}
        autocomplete="off"
        spellcheck="false"
        placeholder={usualName(seat)}
        bind:value={settings.names[seat]}
      />
    </label>
  {/each}
</fieldset>
<Button icon={RotateCcw} data-action="reset-settings" onclick={reset}>{t("settings-reset")}</Button>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    gap: 8px 14px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 6px;
    font-weight: 700;
  }
  label {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
