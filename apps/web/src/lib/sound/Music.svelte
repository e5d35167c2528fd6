<!-- @component Plays the piece of the scenery in view, while there is sound and the tab is shown. -->
<script lang="ts">
  import { scenery } from '$lib/settings/settings.svelte.ts';
  import { barOf, PIECES } from './pieces.ts';
  import { sound } from './sound.svelte.ts';
  import { createSynth } from './synth.ts';

  const TICK_MS = 400;
  /** A bar is handed over this early, so that a busy page does not make it stumble. */
  const AHEAD_SECONDS = 1;
  const FADE_SECONDS = 1.5;

  let visibility = $state<DocumentVisibilityState>();

  const piece = $derived(PIECES[scenery.scene as keyof typeof PIECES] ?? PIECES.home);

  $effect(() => {
    const { context } = sound;
    if (!context || visibility !== 'visible') return;
    const playing = piece;
    const volume = new GainNode(context);
    volume.connect(context.destination);
    const synth = createSynth(volume);

    let bar = 0;
    let dueAt = 0;
    const timer = setInterval(() => {
      const wait = Math.max(0, dueAt - context.currentTime);
      if (wait > AHEAD_SECONDS) return;
      dueAt = context.currentTime + wait + playing.figure.length * playing.stepSeconds;
      synth(barOf(playing, bar++).map((note) => ({ ...note, at: note.at + wait })));
    }, TICK_MS);

    return () => {
      clearInterval(timer);
      volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 5);
      setTimeout(() => volume.disconnect(), FADE_SECONDS * 1000);
    };
  });
</script>

<svelte:document bind:visibilityState={visibility} />
