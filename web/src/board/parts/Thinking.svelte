<!-- @component Three dots on a portrait. They fade in late, so that a quick choice shows none. -->
<script lang="ts">
  import { t } from "../../ui/words/words.svelte";
</script>

<span role="img" aria-label={t("seat-thinking")} data-thinking><i></i><i></i><i></i></span>

<style>
  span {
    position: absolute;
    top: -0.5em;
    right: -0.6em;
    z-index: 2;
    display: flex;
    gap: 0.2em;
    padding: 0.4em 0.45em;
    border-radius: 1em 1em 1em 0.2em;
    background: #fdfbf5;
    box-shadow: 0 2px 8px rgb(0 0 0 / 0.4);
    animation: fade 0.2s 0.25s backwards;
    forced-color-adjust: none;
  }
  i {
    width: 0.36em;
    height: 0.36em;
    border-radius: 50%;
    background: #111;
    animation: fade 0.5s infinite alternate;
  }
  i:nth-child(2) {
    animation-delay: -0.83s;
  }
  i:nth-child(3) {
    animation-delay: -0.66s;
  }
  @keyframes fade {
    from {
      opacity: 0;
    }
  }
</style>
