<!-- @component Above a board: the way to join, or the player's place and the way to play for it. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import { settings } from "../../../settings/settings.svelte";
  import Button from "../../../ui/Button.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import Switch from "../../../ui/Switch.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import type { Me, Ranking } from "../parts/types";
  import { ownEntry } from "./lists";
  import { resumeRanked } from "./resuming";

  let { ranking, me }: { ranking: Ranking; me: Me } = $props();

  const standing = $derived.by(() => {
    const own = ownEntry(ranking);
    if (!own) return t(me.hidden ? "ranking-own.hidden" : "ranking-own.absent");
    const { ranked_games: games, provisional_games: needed } = ranking;
    const words = own.provisional ? "ranking-own.provisional" : "ranking-own";
    return t(words, { place: own.place, games, needed });
  });

  const play = () =>
    me.ranked_game ? resumeRanked(me.ranked_game) : panels.open("new-game", { ranked: true });
</script>

<div class="own">
  {#if me.nickname}
    <div class="who">
      <p>
        <strong><bdi>{me.nickname}</bdi></strong>
        <span class="soft">{standing}</span>
      </p>
      <Button
        icon={Pencil}
        aria-label={t("nickname-change")}
        onclick={() => panels.open("nickname", { current: me.nickname })}
      />
    </div>
    <Button kind="primary" data-action="play-ranked" onclick={play}>
      {t(me.ranked_game ? "ranking-play.resume" : "ranking-play")}
    </Button>
    <Switch
      label={t("ranking-always")}
      hint={settings.ranked ? undefined : t("ranking-always.hint")}
      bind:checked={settings.ranked}
    />
  {:else}
    <p class="who">{t("ranking-invitation")}</p>
    <Button kind="primary" data-action="join-ranking" onclick={() => panels.open("nickname")}>
      {t("ranking-invitation.action")}
    </Button>
  {/if}
</div>

<style>
  .own {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.25;
  }
  .own > :global(button) {
    flex-grow: 1;
  }
  .who {
    display: flex;
    flex: 100 1 14rem;
    align-items: center;
    gap: 8px;
  }
  .who p {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 1.125rem;
    font-weight: 900;
  }
</style>
