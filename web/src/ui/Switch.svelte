<!-- @component A row that turns something on or off, with a line that explains it. -->
<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }
  let { label, hint, checked = $bindable(), disabled = false, onchange }: Props = $props();
  const id = $props.id();

  function flip() {
    const next = !checked;
    checked = next;
    onchange?.(next);
  }
</script>

<button
  type="button"
  role="switch"
  aria-checked={checked}
  aria-labelledby="{id}-label"
  aria-describedby={hint && `${id}-hint`}
  {disabled}
  onclick={flip}
>
  <span class="words">
    <span class="label" id="{id}-label">{label}</span>
    {#if hint}<span class="soft" id="{id}-hint">{hint}</span>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    width: 100%;
    min-height: var(--target);
    border-radius: 6px;
    text-align: start;
  }
  button:disabled {
    cursor: default;
    opacity: 0.55;
  }
  .words {
    display: grid;
  }
  .label {
    font-weight: 700;
  }
  .track {
    flex: none;
    width: 48px;
    padding: 4px;
    border-radius: 14px;
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.4);
  }
  .track::after {
    content: "";
    display: block;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--text-soft);
    transition: translate 0.15s var(--ease);
  }
  [aria-checked="true"] .track {
    background: var(--gold);
    box-shadow: none;
  }
  [aria-checked="true"] .track::after {
    background: var(--on-gold);
    translate: 20px;
  }
</style>
