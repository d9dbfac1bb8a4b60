<!--
@component
Above the table: the buttons that end or call a stand-in, what it played, or news of another table.
-->
<script lang="ts">
  import { showError } from "../../api/refusal";
  import { PLAYER } from "../../board/model/seats";
  import { seatName } from "../../game/names";
  import { playedForYou } from "../../game/standIns";
  import { table } from "../../game/table";
  import { isWatching } from "../../game/watching";
  import Button from "../../ui/Button.svelte";
  import Strip from "../../ui/Strip.svelte";
  import { t } from "../../ui/words/words.svelte";
  import OtherTablesStrip from "./OtherTablesStrip.svelte";
  import { tables } from "./routes";
  import { sharedGame } from "./sharedGame.svelte";

  const shared = $derived(isWatching(table.state) ? null : table.state?.shared);
  const overdue = (seat: number) => seat !== PLAYER && sharedGame.secondsLeft(seat) === 0;
  const slow = $derived(
    sharedGame.table?.turn_seconds === null ? shared?.waiting_for.find(overdue) : undefined,
  );

  const played = $derived(table.state && playedForYou(table.state));
  const moment = $derived(`${table.state?.id} ${table.state?.version}`);
  let dismissed = $state("");

  const call = (seat: number) =>
    tables.callStandIn(table.state?.id ?? "", sharedGame.tableSeat(seat)).catch(showError);
  const back = () => sharedGame.comeBack().catch(showError);
</script>

{#if shared?.stand_ins.includes(PLAYER)}
  <Strip role="status" data-stand-in>
    {t("friends-stand-in")}
    {#snippet actions()}
      <Button kind="primary" data-action="back" onclick={back}>{t("friends-stand-in.back")}</Button>
    {/snippet}
  </Strip>
{:else if slow !== undefined}
  <Strip>
    {t("friends-stand-in.slow", { name: seatName(slow) })}
    {#snippet actions()}
      <Button data-action="stand-in" onclick={() => call(slow)}>
        {t("friends-stand-in.call")}
      </Button>
    {/snippet}
  </Strip>
{:else if played && dismissed !== moment}
  <Strip role="status" data-played-for-you ondismiss={() => (dismissed = moment)}>{played}</Strip>
{:else}
  <OtherTablesStrip />
{/if}
