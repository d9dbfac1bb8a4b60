<!-- @component What a hand has earned: its achievements, its records and its experience. -->
<script lang="ts">
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import { t } from "../../../ui/words/words.svelte";
  import type { Earned } from "../parts/types";
  import Badge from "./Badge.svelte";
  import XpBar from "./XpBar.svelte";

  let { earned }: { earned: Earned } = $props();
  const count = $derived(earned.achievements.length);
</script>

<div class="earned" data-earned>
  {#if count}
    <section>
      <h3>{t("achievements-new", { count })}</h3>
      <ul>
        {#each earned.achievements as { id, tier }, n (id)}
          <li data-achievement={id}>
            <span class="medal" style:--wait="{0.2 + 0.15 * n}s">
              <Badge {id} {tier} size={46} />
            </span>
            <p>
              <strong>{t(`achievement-${id}`)}</strong>
              <span class="soft">{t(`achievement-${id}.how`)}</span>
            </p>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  {#each earned.records as { kind, level, value, previous, table } (kind)}
    <p class="record" data-record={kind}>
      <Sparkles size={20} color="var(--gold)" />
      <span>
        <strong>
          {level ? t("record-new.at", { level: t(`level-${level}`) }) : t("record-new")}
        </strong>
        {t(`record-new.${kind}`, { value, previous })}
        {#if table && table !== "four"}· {t(`table-${table}`)}{/if}
      </span>
    </p>
  {/each}
  <XpBar bar={earned.after} before={earned.before} />
</div>

<style>
  .earned {
    display: grid;
    gap: 8px;
    text-align: start;
  }
  section {
    padding: 4px 8px 6px;
    overflow: hidden;
    border-radius: var(--radius);
    background: radial-gradient(ellipse at 50% 0, var(--gold-soft), transparent 80%) var(--sunken);
    box-shadow: inset 0 0 0 1px rgb(242 199 92 / 0.4);
  }
  h3 {
    text-align: center;
  }
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  li,
  .record {
    display: flex;
    align-items: center;
    gap: 10px;
    line-height: 1.2;
  }
  li p {
    display: grid;
  }
  .record strong {
    color: var(--gold);
  }
  .medal {
    position: relative;
    display: grid;
    animation: strike 0.6s var(--wait) var(--ease) backwards;
  }
  .medal::after {
    content: "";
    position: absolute;
    inset: -12px;
    background: repeating-conic-gradient(var(--gold) 0 6deg, transparent 6deg 30deg);
    opacity: 0;
    mask: radial-gradient(closest-side, transparent 65%, #000 70%, transparent);
    animation: rays 1.1s calc(var(--wait) + 0.2s) ease-out;
  }
  @keyframes strike {
    from {
      opacity: 0;
      scale: 0.2;
      rotate: -50deg;
    }
    60% {
      scale: 1.2;
    }
  }
  @keyframes rays {
    from {
      opacity: 1;
      scale: 0.7;
    }
    to {
      scale: 1.5;
      rotate: 25deg;
    }
  }
</style>
