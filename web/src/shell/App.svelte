<script lang="ts">
  import { applyAppearance } from "../settings/appearance.svelte";
  import { rememberSettings } from "../settings/settings.svelte";
  import Table from "../table/Table.svelte";
  import Notices from "./Notices.svelte";
  import { panels } from "./panels.svelte";
  import PanelStack from "./PanelStack.svelte";
  import Slot from "./Slot.svelte";
  import { ignoreStrayTaps } from "./taps";

  rememberSettings();
  applyAppearance();
  ignoreStrayTaps();
</script>

<main inert={panels.stack.length > 0}><Table /></main>
<PanelStack />
<Slot name="overlay" props={{}} />
<Notices />
