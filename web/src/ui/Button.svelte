<!-- @component A button. One with an icon alone needs an `aria-label`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Icon } from "./icon";

  interface Props extends HTMLButtonAttributes {
    kind?: "primary" | "normal" | "quiet" | "danger";
    icon?: Icon;
    large?: boolean;
  }
  let { kind = "normal", icon: Sign, large = false, children, ...rest }: Props = $props();
</script>

<button type="button" {...rest} class={[kind, { large, bare: !children }, rest.class]}>
  {#if Sign}<Sign size={20} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-width: var(--target);
    max-width: 100%;
    min-height: var(--target);
    padding: 4px 16px;
    border-radius: var(--radius);
    font-weight: 800;
    line-height: 1.15;
    transition: scale 0.1s;
  }
  .bare {
    flex: none;
    padding: 0;
  }
  .large {
    min-height: 52px;
    padding-inline: 28px;
    font-size: 1.125rem;
  }
  .normal,
  .danger {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .danger {
    color: var(--bad);
  }
  .primary {
    background: var(--gold) linear-gradient(#fbdf8e, var(--gold) 45%, #e5b03c);
    box-shadow:
      inset 0 1px rgb(255 255 255 / 0.6),
      0 3px 10px rgb(0 0 0 / 0.35);
    color: var(--on-gold);
  }
  button:active:enabled {
    scale: 0.97;
  }
  button:disabled {
    cursor: default;
    opacity: 0.5;
  }
  .primary:disabled {
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--text-soft);
    opacity: 0.85;
  }
  @media (hover: hover) {
    button:hover:enabled:not(.primary) {
      background: rgb(255 255 255 / 0.14);
    }
    /* Its red is too faint on a lighter ground. */
    button.danger:hover:enabled {
      background: var(--sunken);
    }
    .primary:hover:enabled {
      background: #fbdf8e;
    }
  }
</style>
