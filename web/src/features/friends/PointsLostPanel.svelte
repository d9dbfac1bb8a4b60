<script lang="ts">
  import type { State } from "../../api/types";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import PointsLost from "./PointsLost.svelte";

  let { game }: { game: State } = $props();
</script>

<Panel title={t("friends-lost")} size="small">
  <PointsLost {game} />
  <p class="soft">{t("points-lost.about")}</p>
</Panel>
