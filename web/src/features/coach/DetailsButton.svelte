<!-- @component Switches the options between their three rows and all that is known of them. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";

  let { detailed = $bindable() }: { detailed: boolean } = $props();

  const Sign = $derived(detailed ? ChevronUp : ChevronDown);
</script>

<Button
  kind="quiet"
  aria-expanded={detailed}
  data-action="details"
  onclick={() => (detailed = !detailed)}
>
  <span>{t("options.details")}<Sign size={18} /></span>
</Button>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 2px;
    margin-inline: -10px;
    color: var(--gold);
    font-size: 0.9rem;
    white-space: nowrap;
  }
</style>
