<!-- @component Turns offline play on, and says where it stands. -->
<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Download from "@lucide/svelte/icons/download";
  import { onDestroy } from "svelte";
  import { thisDevice } from "../../api/device.svelte";
  import { showError, explain } from "../../api/refusal";
  import { isStaticSite } from "../../api/site";
  import { nextIsRanked } from "../../game/controller/dealing";
  import { table } from "../../game/table";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Install from "./Install.svelte";
  import OnlyHere from "./OnlyHere.svelte";
  import { turnOff, turnOn } from "./play";
  import { whyUnavailable, status } from "./status.svelte";

  const blocked = whyUnavailable();
  const dealtBefore =
    status.stage === "ready" || isStaticSite || table.watching ? null : table.state;
  const serverGame = $derived(
    status.stage === "ready" && dealtBefore?.phase !== "over" ? dealtBefore : null,
  );
  const replaceable = $derived(
    serverGame?.version === 0 &&
      serverGame.standing === "casual" &&
      !(serverGame.level === "master" && thisDevice.lacksMaster),
  );

  let problem = $state("");

  function stop() {
    problem = "";
    turnOff().catch((error: unknown) => (problem = explain(error)));
  }

  // A game that nobody has moved in is dealt again on the device, where no tunnel can stop it.
  onDestroy(() => {
    if (!serverGame || !replaceable || table.state?.id !== serverGame.id) return;
    table.newGame({ level: serverGame.level, rules: serverGame.rules }).catch(showError);
  });
</script>

<Panel title={t("offline")} size="small">
  <div class="stage" role="status" data-offline={blocked ?? status.stage}>
    {#if blocked}
      <p class="line bad"><CircleAlert />{t(`offline-${blocked}`)}</p>
      <p>{t(`offline-${blocked}.text`)}</p>
    {:else if status.stage === "ready"}
      <p class="line good"><CircleCheck />{t("offline-ready")}</p>
      {#if thisDevice.lacksMaster}
        <p data-no-master>{t("offline-no-master")} {t("offline-no-master.why")}</p>
        {#if !isStaticSite}<p>{t("offline-no-master.server")}</p>{/if}
      {:else}
        <p>{t(isStaticSite ? "offline-ready.site" : "offline-ready.text")}</p>
      {/if}
      {#if nextIsRanked(settings)}<p>{t("offline-ready.ranked")}</p>{/if}
      {#if serverGame && !replaceable}<p class="soft">{t("offline-ready.server-game")}</p>{/if}
      {#if status.updateWaiting}<p class="soft" data-update>{t("offline-update")}</p>{/if}
    {:else if status.stage === "downloading"}
      <p class="line" id="offline-progress">{t("offline-downloading")}</p>
      <progress value={status.downloaded} aria-labelledby="offline-progress"></progress>
      <p class="soft">{t("offline-downloading.text")}</p>
    {:else if status.stage === "failed"}
      <p class="line bad"><CircleAlert />{t("offline-failed")}</p>
      <p>{t(`offline-failed.${status.failure}`)}</p>
      {#if thisDevice.lacksMaster}
        <p data-no-master>{t("offline-no-master")} {t("offline-no-master.why")}</p>
      {/if}
    {:else}
      <p>{t("offline.about")}</p>
    {/if}
  </div>
  {#if !blocked && (status.stage === "off" || status.stage === "failed")}
    <Button kind="primary" large icon={Download} data-action="offline-on" onclick={turnOn}>
      {t(status.stage === "off" ? "offline.turn-on" : "offline-retry")}
    </Button>
  {/if}
  {#if status.stage === "ready" || isStaticSite || !status.stored}<OnlyHere />{/if}
  {#if !blocked}<Install />{/if}
  {#if status.stage === "ready" && !isStaticSite}
    <h3>{t("offline-off.title")}</h3>
    <p class={problem ? "bad" : "soft"} role={problem ? "alert" : undefined}>
      {problem || t("offline-off.text")}
    </p>
    <Button data-action="offline-off" onclick={stop}>{t("offline-off")}</Button>
  {/if}
</Panel>

<style>
  .stage {
    display: grid;
    gap: 10px;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: 1.125rem;
    font-weight: 800;
    line-height: 1.2;
  }
  .line :global(svg) {
    flex: none;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  progress {
    width: 100%;
    height: 20px;
    accent-color: var(--gold);
  }
</style>
