<!-- @component What playing a single hand does to the records, and to the game on the table. -->
<script lang="ts">
  import { whileAway } from "../../game/standIns";
  import { table } from "../../game/table";
  import { t } from "../../ui/words/words.svelte";

  const waits = $derived(
    table.state && table.state.phase !== "over" && whileAway(table.state) === "waits",
  );
</script>

<p class="soft">{t("challenges.about")} {waits ? t("challenges.waits") : ""}</p>
