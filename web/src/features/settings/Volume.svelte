<script lang="ts">
  import Volume1 from "@lucide/svelte/icons/volume-1";
  import Volume2 from "@lucide/svelte/icons/volume-2";
  import { settings } from "../../settings/settings.svelte";
  import { language, t } from "../../ui/words/words.svelte";

  let { onchange }: { onchange: () => void } = $props();
</script>

<div class={{ off: !settings.sound }} data-setting="volume">
  <Volume1 size={22} />
  <input
    type="range"
    min="0"
    max="1"
    step="0.05"
    disabled={!settings.sound}
    aria-label={t("setting-volume")}
    aria-valuetext={settings.volume.toLocaleString(language(), { style: "percent" })}
    style:--filled="{settings.volume * 100}%"
    bind:value={settings.volume}
    {onchange}
  />
  <Volume2 size={22} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-top: -10px;
    color: var(--text-soft);
  }
  .off {
    opacity: 0.45;
  }
  input {
    flex: 1;
    width: 0;
    height: var(--target);
    margin: 0;
    border-radius: var(--radius);
    background: linear-gradient(to right, var(--gold) var(--filled), rgb(255 255 255 / 0.3) 0)
      center / 100% 5px no-repeat;
    cursor: pointer;
    appearance: none;
  }
  /* A browser drops a whole rule for a selector that it does not know, so each has its own. */
  input::-webkit-slider-thumb {
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 1px 5px rgb(0 0 0 / 0.6);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 26px;
    height: 26px;
    border: 0;
    border-radius: 50%;
    background: var(--gold);
  }
</style>
