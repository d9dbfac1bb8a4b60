<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { t } from "../../ui/words/words.svelte";
  import Pick from "./Pick.svelte";
  import Toggle from "./Toggle.svelte";
</script>

<Pick name="speed" />
<Toggle
  name="animations"
  hint={prefersReducedMotion.current ? t("setting-animations.reduced") : undefined}
/>
<Toggle name="holdTrick" />
<Toggle name="oneTap" />
<Toggle name="autoPlay" />
<Pick name="scoreboard" />
<Toggle name="summary" />
<Toggle name="coach" />
<Toggle name="counting" />
<Toggle name="warn" />
