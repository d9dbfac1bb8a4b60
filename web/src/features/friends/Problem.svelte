<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#if text}<p role="alert">{text}</p>{/if}

<style>
  p {
    width: 100%;
    color: var(--bad);
    font-weight: 700;
  }
</style>
