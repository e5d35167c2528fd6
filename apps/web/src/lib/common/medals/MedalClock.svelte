<!-- @component For the play screen: the next medal, and the time that is left to win it. -->
<script lang="ts">
  import { clockPosition, nextMedal, type Game, type MedalTimes } from '@raiders/engine';
  import { formatDuration } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    times: MedalTimes;
    /** As it was when the game began. */
    bestMs: number | null;
    game: Game;
    now: number;
  }
  let { times, bestMs, game, now }: Props = $props();

  const next = $derived(game.rules.relaxed ? undefined : nextMedal(times, bestMs));
  const seconds = $derived(
    Math.max(0, Math.ceil(((next?.timeMs ?? 0) - clockPosition(game.clock, now)) / 1000)),
  );
</script>

{#if next}
  {const label = $derived(t.medals.toWin(t.medals.names[next.medal], formatDuration(next.timeMs)))}
  <p class={{ missed: seconds === 0 }} title={label}>
    <img src="/art/medals/{next.medal}.svg" alt={label} />
    <span aria-hidden="true" translate="no">{formatDuration(1000 * seconds)}</span>
  </p>
{/if}

<style>
  p {
    display: flex;
    flex: none;
    align-items: center;
    height: 1.5em;
    padding-right: 0.45em;
    border: 2px solid var(--gold-deep);
    border-radius: 1em;
    background: var(--night-deep);
    color: var(--gold-light);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 1;
    forced-color-adjust: none;
  }
  img {
    width: 1.8em;
    margin: -0.2em 0 0 -0.3em;
  }
  span {
    font-size: 0.85em;
  }
  /* Beside a sideways phone's board, it takes a line of its own under the clock. */
  @media (orientation: landscape) and (max-height: 540px) {
    p {
      order: 1;
      margin-inline: 24%;
    }
  }
  .missed {
    filter: grayscale(1);
    opacity: 0.6;
  }
</style>
