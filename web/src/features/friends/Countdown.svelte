<!-- @component How long a lobby of Play now waits for more people. -->
<script lang="ts">
  import { t } from "../../ui/words/words.svelte";

  /** When it starts, on the clock of `performance.now()`. */
  let { at }: { at: number } = $props();

  let now = $state(performance.now());
  const seconds = $derived(Math.max(0, Math.round((at - now) / 1000)));

  $effect(() => {
    void at;
    now = performance.now();
    const ticking = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(ticking);
  });
</script>

<div>
  <p role="timer" data-countdown={seconds}>{t("friends-quick.starts", { seconds })}</p>
  <p class="soft">{t("friends-quick.computers")}</p>
</div>

<style>
  [role="timer"] {
    color: var(--gold);
    font-size: 1.25rem;
    font-variant-numeric: tabular-nums;
    font-weight: 900;
  }
</style>
