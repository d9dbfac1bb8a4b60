<!-- @component A setting that is on or off. -->
<script lang="ts">
  import Switch from "../../controls/Switch.svelte";
  import { t } from "../../words/words.svelte";
  import type { Settings } from "../choices";
  import { settings } from "../settings.svelte";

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
