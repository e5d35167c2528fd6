<!-- @component A replay that fits inside a case. -->
<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import Controls from '$lib/replay/Controls.svelte';
  import { Playback } from '$lib/replay/playback.svelte.ts';
  import { settingOf } from '$lib/replay/setting.ts';
  import { timelineOf } from '$lib/replay/timeline.ts';
  import type { MatchView } from '@raiders/protocol';

  let { match, seat }: { match: MatchView; seat: number } = $props();

  const timeline = $derived(timelineOf(match, seat));
  const playback = new Playback(() => timeline);
  playback.toggle();
</script>

<div class="on-night">
  <Board
    game={playback.moment.game}
    change={playback.moment.change}
    place={settingOf(match.setup).place}
  />
  <Controls {playback} />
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
