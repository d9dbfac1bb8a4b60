<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { EVERY_SEAT, PLAYER } from "../../board/model/seats";
  import Portrait from "../../board/parts/Portrait.svelte";
  import { usualName } from "../../game/names";
  import { NAME_LENGTH } from "../../settings/choices";
  import { resetSettings, settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { toast } from "../../ui/notices.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { play, SOUNDS, resumeAudio } from "../sound";
  import Pick from "./Pick.svelte";
  import Toggle from "./Toggle.svelte";
  import Volume from "./Volume.svelte";

  function sample() {
    resumeAudio();
    play(SOUNDS.hearts);
  }

  function reset() {
    const before = $state.snapshot(settings);
    resetSettings();
    toast(() => t("settings-reset.done"), {
      label: () => t("undo"),
      run: () => Object.assign(settings, before),
    });
  }
</script>

<Toggle name="sound" onchange={sample} />
<Volume onchange={sample} />
<Pick name="language" />
<fieldset data-setting="names">
  <legend>{t("setting-names")}</legend>
  {#each EVERY_SEAT as seat (seat)}
    <label>
      <Portrait {seat} size={36} />
      <span class="unseen">
        {t(seat === PLAYER ? "setting-names.own" : "setting-names.other", {
          name: usualName(seat),
        })}
      </span>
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
