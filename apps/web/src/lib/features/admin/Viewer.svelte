<!-- @component A replay that fits inside a case. -->
<script lang="ts">
  import type { MatchView } from '@raiders/protocol';
  import Board from '$lib/board/Board.svelte';
  import { modeOf } from '$lib/common/games/modes.ts';
  import { Playback } from '$lib/play/playback/playback.svelte.ts';
  import PlaybackControls from '$lib/play/playback/PlaybackControls.svelte';
  import { timelineOf } from '$lib/play/playback/timeline.ts';

  let { match, seat }: { match: MatchView; seat: number } = $props();

  const timeline = $derived(timelineOf(match, seat));
  const playback = new Playback(() => timeline);
  playback.toggle();
</script>

<div class="on-night">
  <Board
    game={playback.moment.game}
    change={playback.moment.change}
    place={modeOf(match.setup).place}
  />
  <PlaybackControls {playback} />
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem;
    height: min(28rem, var(--least-screen) - 1rem);
    padding: 0.3rem;
    border-radius: var(--radius);
    background: var(--night);
  }
</style>
