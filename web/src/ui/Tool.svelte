<!-- @component A button on the table, with its word under its icon. Its `key` works whenever no panel is open. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Icon } from "./icon";
  import { shortcut } from "./keys";

  interface Props extends Omit<HTMLButtonAttributes, "onclick"> {
    icon: Icon;
    label: string;
    key?: string;
    /** The word stands beside the icon. */
    inline?: boolean;
    onclick: () => void;
  }
  let { icon: Sign, label, key, inline, disabled, onclick, ...rest }: Props = $props();

  // It stays focusable while disabled, or pressing it would lose the focus.
  const press = () => disabled || onclick();
  $effect(() => (key ? shortcut(key, press) : undefined));
</script>

<button
  type="button"
  class={{ inline }}
  title={key && `${label} (${key.toUpperCase()})`}
  aria-keyshortcuts={key}
  aria-disabled={disabled || undefined}
  onclick={press}
  {...rest}
>
  <Sign />
  <span>{label}</span>
</button>

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    flex-direction: column;
    gap: 0 0.45em;
    min-width: var(--target);
    min-height: var(--target);
    padding: 2px 0.25em;
    border-radius: 0.8em;
    background: rgb(0 0 0 / 0.34);
    box-shadow: inset 0 0 0 1px var(--line);
    font-weight: 800;
    white-space: nowrap;
  }
  button :global(svg) {
    width: max(20px, 1.3em);
    height: max(20px, 1.3em);
    color: var(--gold);
  }
  span {
    font-size: max(12px, 0.78em);
    line-height: 1.2;
  }
  .inline {
    flex-direction: row;
    gap: 0.35em;
    padding-inline: 0.7em;
  }
  .inline span {
    font-size: 1em;
  }
  [aria-disabled] {
    opacity: 0.55;
  }
  @media (hover: hover) {
    [aria-disabled] {
      cursor: default;
    }
    button:hover:not([aria-disabled]) {
      background: rgb(0 0 0 / 0.55);
    }
  }
</style>
