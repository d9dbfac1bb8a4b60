<!-- @component One of a few values, side by side. `option` can draw each, as a swatch does. -->
<script lang="ts" generics="T">
  import type { Snippet } from "svelte";

  interface Option {
    value: T;
    label: string;
  }
  interface Props {
    label: string;
    hint?: string;
    options: readonly Option[];
    value: T;
    hideLabel?: boolean;
    /**
     * Closes the options up, so that five fit across a phone. On the smallest, the first has a row.
     * Six go in two rows.
     */
    tight?: boolean;
    disabled?: boolean;
    option?: Snippet<[Option]>;
    onchange?: (value: T) => void;
  }
  let {
    label,
    hint,
    options,
    value = $bindable(),
    hideLabel = false,
    tight = false,
    disabled = false,
    option,
    onchange,
  }: Props = $props();
  const id = $props.id();

  function choose(chosen: T) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset {disabled} aria-describedby={hint && id}>
  <legend class={{ unseen: hideLabel }}>{label}</legend>
  <div class={["options", { tight, "two-rows": tight && options.length > 5 }]}>
    {#each options as each (each.value)}
      <label class={{ chosen: each.value === value }}>
        <input
          type="radio"
          name={id}
          value={each.value}
          aria-label={option && each.label}
          checked={each.value === value}
          onchange={() => choose(each.value)}
        />
        {#if option}{@render option(each)}{:else}{each.label}{/if}
      </label>
    {/each}
  </div>
  {#if hint}<p class="soft" {id}>{hint}</p>{/if}
</fieldset>

<style>
  fieldset:disabled {
    opacity: 0.55;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: calc(var(--radius) + 3px);
    background: var(--sunken);
  }
  label {
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 4px 8px;
    border-radius: var(--radius);
    font-size: 0.9375rem;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
  .tight label {
    padding-inline: 1px;
    font-size: clamp(0.8125rem, 3.6vw, 0.9375rem);
  }
  @media (width < 360px) {
    .tight label:first-child {
      flex-basis: 100%;
    }
  }
  .two-rows {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
  }
  @media (width >= 560px) {
    .two-rows {
      display: flex;
    }
  }
  .chosen {
    background: var(--gold);
    color: var(--on-gold);
  }
  input {
    z-index: 1;
  }
  p {
    margin-top: 6px;
  }
</style>
