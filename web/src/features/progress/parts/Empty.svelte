<!-- @component Says what will be in a place that has nothing yet. -->
<script lang="ts">
  import type { Icon } from "../../../ui/icon";

  let { icon: Sign, text }: { icon: Icon; text: string } = $props();
</script>

<p><span><Sign size={40} /></span>{text}</p>

<style>
  p {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 28px 16px;
    color: var(--text-soft);
    text-align: center;
    text-wrap: balance;
  }
  span {
    color: var(--gold);
  }
</style>
