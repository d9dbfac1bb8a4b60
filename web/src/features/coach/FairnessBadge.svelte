<script lang="ts">
  import Shield from "@lucide/svelte/icons/shield";
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import { t } from "../../ui/words/words.svelte";
  import type { Fairness } from "./fairness";

  let { seal }: { seal: Fairness } = $props();

  const good = $derived(seal.startsWith("checked"));
  const bad = $derived(seal === "broken");
  const Sign = $derived(good ? ShieldCheck : bad ? ShieldAlert : Shield);
</script>

<b class={{ good, bad }} data-seal={seal}><Sign size="1.4em" />{t(`fair-${seal}`)}</b>

<style>
  b {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-weight: 800;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
