<!-- @component A line of words above the table, with any buttons. It takes room from the table. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";
  import Button from "./Button.svelte";
  import { t } from "./words/words.svelte";

  interface Props extends HTMLAttributes<HTMLDivElement> {
    actions?: Snippet;
    ondismiss?: () => void;
  }
  let { children, actions, ondismiss, ...rest }: Props = $props();
</script>

<div class="strip" {...rest}>
  <div class="words">{@render children?.()}</div>
  {@render actions?.()}
  {#if ondismiss}
    <Button kind="quiet" icon={X} aria-label={t("dismiss")} onclick={ondismiss} />
  {/if}
</div>

<style>
  .strip {
    --advice-lines: 4;
    display: flex;
    align-items: center;
    gap: 4px;
    max-width: 46em;
    padding: 2px 2px 2px 12px;
    border-radius: 14px;
    background: var(--surface);
    box-shadow:
      inset 0 0 0 1px rgb(242 199 92 / 0.4),
      0 4px 14px rgb(0 0 0 / 0.3);
    font-weight: 700;
    line-height: 1.2;
    pointer-events: auto;
  }
  @media (width >= 540px) {
    .strip {
      --advice-lines: 2;
    }
  }
  .words {
    flex: 1 1 auto;
    min-width: 0;
    padding: 4px 8px 4px 0;
    text-wrap: balance;
  }
  .strip > :global(button) {
    flex: none;
  }
</style>
