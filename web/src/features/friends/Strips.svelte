<!-- @component Above the table: a stand-in to end or to call, what it played, or another table. -->
<script lang="ts">
  import { complain } from "../../api/refusal";
  import { PLAYER } from "../../board/model/seats";
  import { seatName } from "../../game/names";
  import { playedForYou } from "../../game/standIns";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import Strip from "../../ui/Strip.svelte";
  import { t } from "../../ui/words/words.svelte";
  import ElsewhereStrip from "./ElsewhereStrip.svelte";
  import { tables } from "./routes";
  import { together } from "./together.svelte";

  const shared = $derived(table.state?.shared);
  const overdue = (seat: number) => seat !== PLAYER && together.secondsLeft(seat) === 0;
  const slow = $derived(
    together.table?.turn_seconds === null ? shared?.waiting_for.find(overdue) : undefined,
  );

  const played = $derived(table.state && playedForYou(table.state));
  const moment = $derived(`${table.state?.id} ${table.state?.version}`);
  let dismissed = $state("");

  const call = (seat: number) =>
    tables.callStandIn(table.state?.id ?? "", together.tableSeat(seat)).catch(complain);
  const back = () => together.comeBack().catch(complain);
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
  <ElsewhereStrip />
{/if}
