<!-- @component For the play screen: the next medal, and the time that is left to win it. -->
<script lang="ts">
  import { clockPosition, nextMedal, type Game, type MedalTimes } from '@raiders/engine';
  import { formatDuration } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Chip from './Chip.svelte';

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
  <Chip
    art="medals/{next.medal}"
    label={t.medals.toWin(t.medals.names[next.medal], formatDuration(next.timeMs))}
    text={formatDuration(1000 * seconds)}
    missed={seconds === 0}
  />
{/if}
