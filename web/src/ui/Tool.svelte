<!-- @component A button by the hand. Its `key` works whenever no panel is open. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Icon } from "./icon";
  import { shortcut } from "./keys";

  interface Props extends Omit<HTMLButtonAttributes, "onclick"> {
    icon: Icon;
    label: string;
    key: string;
    onclick: () => void;
  }
  let { icon: Sign, label, key, disabled, onclick, ...rest }: Props = $props();

  // It stays focusable while disabled, or pressing it would lose the focus.
  const press = () => disabled || onclick();
  $effect(() => shortcut(key, press));
</script>

<button
  type="button"
  title="{label} ({key.toUpperCase()})"
  aria-label={label}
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
    flex-direction: var(--tool-direction, row);
    gap: 0 0.45em;
    min-width: var(--target);
    height: var(--target);
    padding: 0 var(--tool-padding, 0);
    border-radius: var(--tool-radius, calc(var(--target) / 2));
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
    display: var(--tool-label, none);
    font-size: var(--tool-text, 1em);
  }
  [aria-disabled] {
    cursor: default;
    opacity: 0.45;
  }
  @media (hover: hover) {
    button:hover:not([aria-disabled]) {
      background: rgb(0 0 0 / 0.55);
    }
  }
</style>
