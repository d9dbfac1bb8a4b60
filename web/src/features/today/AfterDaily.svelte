<!-- @component In the result of a hand of the day: the streak, and the way back to Today. -->
<script lang="ts">
  import Flame from "@lucide/svelte/icons/flame";
  import type { Slots } from "../../game/features";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Row from "./Row.svelte";
  import { readToday } from "./today.svelte";

  let { game }: Slots["result"] = $props();

  let streak = $state(0);
  const id = $derived(game.id);
  const line = $derived(game.challenge?.replay ? "today.back-from-replay" : "today.back");

  $effect(() => {
    void id;
    // Without the streak, the row still leads to Today.
    readToday().then(
      (today) => (streak = today.streak),
      () => undefined,
    );
  });
</script>

<Row
  icon={Flame}
  heading={streak ? t("streak", { days: streak }) : t("today")}
  line={t(line)}
  data-action="today"
  data-streak={streak}
  onclick={() => panels.open("today")}
/>
