<script lang="ts">
  import { setFaces } from "../board/cards/faces";
  import { setCardValues } from "../board/cards/values";
  import { setAvatars } from "../board/model/avatars";
  import { reviewed } from "../game/reviewed.svelte";
  import { seatAvatar } from "../game/names";
  import Table from "../game/screen/Table.svelte";
  import Slot from "../game/Slot.svelte";
  import { rememberSettings, settings } from "../settings/settings.svelte";
  import { panels } from "../ui/panels.svelte";
  import PanelStack from "../ui/PanelStack.svelte";
  import { ignoreStrayTaps } from "../ui/taps";
  import { applyAppearance } from "./appearance.svelte";
  import Notices from "./Notices.svelte";

  rememberSettings();
  applyAppearance();
  setFaces(() => settings.faces);
  setCardValues(() => reviewed.game?.rules);
  setAvatars(seatAvatar);
  ignoreStrayTaps();
</script>

<main inert={panels.stack.length > 0}><Table /></main>
<PanelStack />
<Slot name="overlay" props={{}} />
<Notices />
