<!-- @component Draws nothing. It keeps the page up to date with the shared game on the table. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { NO_PEOPLE } from "../../board/model/props";
  import { PLAYER } from "../../board/model/seats";
  import { people } from "../../game/people.svelte";
  import { table } from "../../game/table";
  import { isWatching } from "../../game/watching";
  import { toast } from "../../ui/notices.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { lobby } from "./lobby.svelte";
  import { sharedGame, URGENT_SECONDS } from "./sharedGame.svelte";
  import { stayAwake } from "./wakeLock";

  let hidden = $state(document.hidden);
  const playing = $derived(!isWatching(table.state));
  const calling = $derived(hidden && playing && table.state?.shared?.waiting_for.includes(PLAYER));

  const shared = $derived(table.state?.phase === "over" ? null : table.state?.shared);
  const atTable = $derived(Boolean(shared) || lobby.panelOpen);

  /** A panel, such as a hand's review, hides the clock and the stand-in. */
  const unseen = $derived.by(() => {
    if (!shared || !playing || !panels.stack.length) return "";
    if (shared.stand_ins.includes(PLAYER)) return "friends-stand-in";
    const seconds = shared.turn_seconds ? sharedGame.secondsLeft(PLAYER) : null;
    return seconds !== null && seconds <= URGENT_SECONDS ? "friends-next-turn.urgent" : "";
  });

  function onvisibilitychange() {
    hidden = document.hidden;
    if (!hidden) sharedGame.wake();
  }

  onMount(() => {
    sharedGame.follow(table.state);
    people.now = () => sharedGame.people;
    people.secondsLeft = () => sharedGame.secondsLeft(PLAYER);
    const stop = table.listen((event) => sharedGame.listen(event));
    return () => {
      stop();
      people.now = () => NO_PEOPLE;
      people.secondsLeft = () => null;
    };
  });

  $effect(() => (atTable ? stayAwake() : undefined));

  $effect(() => {
    if (unseen) untrack(() => toast(t(unseen)));
  });

  $effect(() => {
    if (!calling) return;
    const { title } = document;
    document.title = `${t("friends-turn")} · ${title}`;
    return () => (document.title = title);
  });
</script>

<svelte:document {onvisibilitychange} />
