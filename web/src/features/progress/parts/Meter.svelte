<!-- @component A bar filled to `share`, growing from `from`. The words beside it say the same. -->
<script lang="ts">
  interface Props {
    share: number;
    from?: number;
    height?: number;
  }
  let { share, from = 0, height = 8 }: Props = $props();
</script>

<span class="meter" style:height="{height}px">
  <span style:--from="{100 * (from - 1)}%" style:translate="{100 * (share - 1)}%"></span>
</span>

<style>
  .meter {
    display: block;
    overflow: hidden;
    border-radius: 99px;
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .meter span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(90deg, var(--gold-deep), #fbdf8e);
    animation: fill 0.9s var(--ease);
  }
  @keyframes fill {
    from {
      translate: var(--from);
    }
  }
</style>
