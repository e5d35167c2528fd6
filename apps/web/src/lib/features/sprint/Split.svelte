<!-- @component The stopwatch, and how far ahead of or behind the player's best run this one is. -->
<script lang="ts">
  import type { Game } from '@raiders/engine';
  import { formatDuration } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { behindBy } from './figures.ts';

  let { splits, game, now }: { splits?: readonly number[]; game: Game; now: number } = $props();

  const behind = $derived(splits && behindBy(splits, game, now));
  const seconds = $derived((Math.abs(behind ?? 0) / 1000).toFixed(1));
</script>

<p translate="no">
  <img src="/art/sprint.svg" alt="" />
  <b>{formatDuration(Math.min(now, game.rules.timeLimitMs))}</b>
  {#if behind !== undefined}
    <span
      class={behind > 0 ? 'behind' : 'ahead'}
      role="img"
      aria-label={t.sprint[behind > 0 ? 'behind' : 'ahead'](seconds)}
    >
      {behind > 0 ? '+' : '−'}{seconds}
    </span>
  {/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.15em 0.35em;
    border: 2px solid var(--gold-deep);
    border-radius: 2em;
    background: var(--night-deep);
    font-size: 1.1em;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    white-space: nowrap;
    forced-color-adjust: none;
  }
  img {
    width: 1.5em;
  }
  b {
    margin-right: 0.2em;
    color: var(--parchment);
  }
  span {
    min-width: 3.2em;
    border-radius: 1em;
    color: var(--night-deep);
    text-align: center;
  }
  .ahead {
    background: #7fe6b4;
  }
  .behind {
    background: #ffa79c;
  }
</style>
