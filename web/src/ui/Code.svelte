<!-- @component A recovery code, to be written down. -->
<script lang="ts">
  let { code }: { code: string } = $props();
</script>

<p class="code" data-recovery-code translate="no">{code}</p>

<style>
  .code {
    padding: 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--gold);
    font:
      700 1.125rem ui-monospace,
      monospace;
    text-align: center;
    user-select: all;
  }
</style>
