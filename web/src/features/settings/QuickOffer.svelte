<!-- @component Once, after a first hand: fewer taps, and a faster pace. -->
<script lang="ts">
  import Zap from "@lucide/svelte/icons/zap";
  import { table } from "../../game/table";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";

  const KEY = "quick";
  const taps = !settings.oneTap && matchMedia("(any-pointer: coarse)").matches;
  const pace = settings.speed === "normal";
  const due = (taps || pace) && !table.stage.guided && !settings.seen.includes(KEY);
  const what = taps && pace ? "both" : taps ? "taps" : "pace";
  let taken = $state(false);

  $effect(() => {
    if (due && !settings.seen.includes(KEY)) settings.seen.push(KEY);
  });

  function accept() {
    if (taps) settings.oneTap = true;
    if (pace) settings.speed = "fast";
    taken = true;
  }
</script>

{#if due}
  <div data-offer={KEY}>
    <p role="status">{t(taken ? "offer-quick.taken" : `offer-quick.${what}`)}</p>
    {#if !taken}<Button icon={Zap} onclick={accept}>{t("offer-quick")}</Button>{/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: calc(var(--target) + 10px);
    padding: 4px 4px 4px 10px;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    font-size: 0.875em;
  }
  p {
    flex: 1;
    line-height: 1.2;
    text-align: start;
  }
</style>
