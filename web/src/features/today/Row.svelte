<!-- @component A row of Today that opens a panel: a title and a line, and marks beside them. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Icon } from "../../ui/icon";

  interface Props extends HTMLButtonAttributes {
    icon: Icon;
    heading: string;
    line: string;
    /** The marks are too wide to stand beside the words. */
    marksBelow?: boolean;
  }
  let { icon: Sign, heading, line, marksBelow = false, children, ...rest }: Props = $props();
</script>

<button type="button" {...rest} class={{ below: marksBelow }}>
  <Sign size={22} />
  <span class="words"><b>{heading}</b> <small>{line}</small></span>
  <span class="marks">{@render children?.()}</span>
  <ChevronRight size={18} />
</button>

<style>
  button {
    display: grid;
    grid-template: "sign words marks more" / auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 6px;
    min-height: var(--target);
    padding: 8px 8px 8px 12px;
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.15;
    text-align: start;
  }
  .below {
    grid-template: "sign words more" "marks marks marks" / auto minmax(0, 1fr) auto;
  }
  button > :global(svg:first-child) {
    margin-inline-end: 2px;
    color: var(--gold);
  }
  .words {
    display: grid;
  }
  b {
    font-size: 0.9375rem;
    font-weight: 800;
  }
  small {
    color: var(--text-soft);
  }
  .marks {
    display: flex;
    grid-area: marks;
    justify-content: space-around;
    gap: 4px;
  }
  @media (hover: hover) {
    button:hover {
      background: rgb(255 255 255 / 0.14);
    }
  }
</style>
