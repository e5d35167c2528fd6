<!-- @component Stands in for the playback controls while the player tries a moment again. -->
<script lang="ts">
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { stopwatch } from '$lib/play/stopwatch.svelte.ts';

  interface Props {
    /** How long the stall was in the game. */
    stallMs: number;
    isFound: boolean;
    ondone: () => void;
  }
  let { stallMs, isFound, ondone }: Props = $props();

  const clock = stopwatch(() => !isFound);
</script>

<div class="on-night">
  <p role="status">
    {#if isFound}
      <b>{t.replay.foundIn(t.links.seconds(clock.ms))}</b>
      <small>{t.replay.tookThen(t.links.seconds(stallMs))}</small>
    {:else}
      <b>{t.replay.findOne}</b>
      <small aria-hidden="true" translate="no">{t.links.seconds(clock.ms)}</small>
    {/if}
  </p>
  <Button variant="secondary" size="small" icon="eye" onclick={ondone}>{t.replay.showOpen}</Button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.5rem 0.8rem 0.6rem;
    border: 2px solid var(--gold-deep);
    border-radius: 16px;
    background: var(--night-deep);
  }
  p {
    display: grid;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }
  b {
    color: var(--gold-light);
  }
</style>
