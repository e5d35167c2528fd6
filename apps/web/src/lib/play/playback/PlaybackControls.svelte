<script lang="ts">
  import { formatDuration } from '@raiders/protocol';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import type { Playback } from './playback.svelte.ts';

  let { playback }: { playback: Playback } = $props();

  const clock = $derived(`${formatDuration(playback.time)} / ${formatDuration(playback.duration)}`);

  /** The slider's own step is a millisecond, so its arrow keys go by moves instead. */
  function onkeydown(event: KeyboardEvent) {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    playback.step(event.key === 'ArrowRight' || event.key === 'ArrowUp' ? 1 : -1);
  }
</script>

<div class="controls">
  <input
    type="range"
    max={playback.duration}
    value={playback.time}
    aria-label={t.replay.position}
    aria-valuetext={clock}
    oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
    {onkeydown}
  />
  <span>{clock}</span>
  <Button
    variant="secondary"
    size="small"
    icon="back"
    label={t.replay.previous}
    onclick={() => playback.step(-1)}
  />
  <Button
    size="small"
    icon={playback.playing ? 'pause' : 'play'}
    label={playback.playing ? t.replay.pause : t.replay.play}
    onclick={() => playback.toggle()}
  />
  <Button
    variant="secondary"
    size="small"
    icon="forward"
    label={t.replay.next}
    onclick={() => playback.step(1)}
  />
  <span>
    <Button
      variant="quiet"
      size="small"
      label={t.replay.speed(playback.speed)}
      onclick={() => playback.changeSpeed()}
    >
      {playback.speed}×
    </Button>
  </span>
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: 1fr auto auto auto 1fr;
    align-items: center;
    gap: 0 calc(0.5 * var(--snug));
    padding: 0 calc(0.7 * var(--snug)) calc(0.6 * var(--snug));
    border: 2px solid var(--gold-deep);
    border-radius: var(--radius);
    background: linear-gradient(var(--night-light), var(--night-deep));
    font-size: var(--snug);
  }
  input {
    grid-column: 1 / -1;
    height: var(--touch);
    margin: 0 0 -4px;
    accent-color: var(--gold);
  }
  span {
    font-size: 0.85em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  span:last-child {
    text-align: right;
  }
  @media (orientation: landscape) {
    .controls {
      grid-template-columns: 1fr repeat(5, auto);
      padding-block: 0.25rem 0.45rem;
    }
    input {
      grid-column: auto;
      margin: 0;
    }
  }
</style>
