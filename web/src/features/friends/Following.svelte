<!-- @component Draws nothing. It keeps the page up with the shared game on the table. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { NOBODY } from "../../board/model/props";
  import { PLAYER } from "../../board/model/seats";
  import { company } from "../../game/company.svelte";
  import { table } from "../../game/table.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { together } from "./together.svelte";

  let hidden = $state(document.hidden);
  const calling = $derived(hidden && table.state?.shared?.waiting_for.includes(PLAYER));

  function onvisibilitychange() {
    hidden = document.hidden;
    if (!hidden) together.wake();
  }

  onMount(() => {
    together.follow(table.state);
    company.now = () => together.company;
    const stop = table.listen((event) => together.listen(event));
    return () => {
      stop();
      company.now = () => NOBODY;
    };
  });

  $effect(() => {
    if (!calling) return;
    const { title } = document;
    document.title = `${t("friends-turn")} · ${title}`;
    return () => (document.title = title);
  });
</script>

<svelte:document {onvisibilitychange} />
