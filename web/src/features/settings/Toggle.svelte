<!-- @component A setting that is on or off. -->
<script lang="ts">
  import type { Settings } from "../../settings/choices";
  import { settings } from "../../settings/settings.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "../../ui/words/words.svelte";

  interface Props {
    name: {
      [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
    }[keyof Settings];
    hint?: string;
    onchange?: () => void;
  }
  let { name, hint, onchange }: Props = $props();
</script>

<div data-setting={name}>
  <Switch
    label={t(`setting-${name}`)}
    hint={hint ?? t(`setting-${name}.hint`)}
    bind:checked={settings[name]}
    {onchange}
  />
</div>
