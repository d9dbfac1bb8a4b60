<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import { thisDevice } from "../../api/device.svelte";
  import { isStaticSite } from "../../api/site";
  import type { Level } from "../../api/types";
  import { CHOICES } from "../../settings/choices";
  import { t } from "../../ui/words/words.svelte";

  let { level = $bindable() }: { level: Level } = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend>{t("difficulty")}</legend>
  <div>
    {#each CHOICES.level as value, rank (value)}
      {const missing = $derived(value === "master" && isStaticSite && thisDevice.lacksMaster)}
      <label class={["tile", { chosen: value === level, missing }]}>
        <input type="radio" name={id} {value} bind:group={level} disabled={missing} />
        <span class="stars">
          {#each CHOICES.level as other, n (other)}
            <Star
              size={14}
              fill={n <= rank ? "currentColor" : "none"}
              opacity={n <= rank ? 1 : 0.4}
            />
          {/each}
        </span>
        <b>{t(`level-${value}`)}</b>
        <span class="soft">{t(missing ? "level-master.missing" : `level-${value}.about`)}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(7.5rem, 40%)), 1fr));
    gap: 8px;
  }
  label {
    display: grid;
    align-content: start;
    gap: 3px;
    padding: 10px 12px;
    border-radius: var(--radius);
    line-height: 1.15;
  }
  .stars {
    display: flex;
    gap: 2px;
    color: var(--gold);
    pointer-events: none;
  }
  .missing .stars,
  .missing b {
    opacity: 0.6;
  }
  b {
    font-weight: 900;
  }
</style>
