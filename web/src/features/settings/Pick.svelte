<!-- @component A setting that takes one of a few values. `swatch` draws a value in place of its name. -->
<script lang="ts" generics="Name extends Exclude<keyof typeof CHOICES, 'level'>">
  import type { Snippet } from "svelte";
  import { CHOICES, type Settings } from "../../settings/choices";
  import { settings } from "../../settings/settings.svelte";
  import Choice from "../../ui/Choice.svelte";
  import { t } from "../../ui/words/words.svelte";

  interface Props {
    name: Name;
    swatch?: Snippet<[{ value: Settings[Name]; label: string }]>;
  }
  let { name, swatch }: Props = $props();

  const options = $derived(
    CHOICES[name].map((value) => ({
      value: value as Settings[Name],
      label: t(`setting-${name}.${value}`),
    })),
  );
</script>

<div class={{ even: options.length > 2 }} data-setting={name}>
  <Choice label={t(`setting-${name}`)} {options} option={swatch} bind:value={settings[name]} />
</div>

<style>
  /* Four words, or six swatches, share one row of the narrowest phone. */
  .even :global(label) {
    min-width: 40px;
    padding-inline: 3px;
    font-size: clamp(0.8125rem, 4vw, 0.9375rem);
  }
</style>
