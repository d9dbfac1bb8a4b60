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

<fieldset aria-describedby="{id}-about">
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
        {#if missing}<span class="soft why">{t("level-master.missing")}</span>{/if}
      </label>
    {/each}
  </div>
  <p class="soft" id="{id}-about">{t(`level-${level}.about`)}</p>
</fieldset>

<style>
  fieldset {
    container-type: inline-size;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(7rem, 40%)), 1fr));
    gap: 8px;
  }
  @container (width >= 26rem) {
    div {
      grid-template-columns: repeat(4, minmax(max-content, 1fr));
    }
  }
  label {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 3px;
    padding: 10px 8px;
    border-radius: var(--radius);
    line-height: 1.15;
    text-align: center;
  }
  .why {
    max-width: 8em;
  }
  p {
    margin-top: 6px;
  }
  @media (height < 420px) {
    legend {
      padding-bottom: 2px;
    }
    label {
      padding-block: 7px;
    }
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
