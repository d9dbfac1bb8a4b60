<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
  }
  let { label, value = $bindable(), ...rest }: Props = $props();
</script>

<label>
  {label}
  <input bind:value autocomplete="off" spellcheck="false" maxlength="200" {...rest} />
</label>

<style>
  label {
    display: grid;
    gap: 4px;
    font-weight: 800;
  }
</style>
