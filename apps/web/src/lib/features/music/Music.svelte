<!-- @component
  Plays the music for the current scenery, unless the sound is off or the tab is hidden.
-->
<script lang="ts">
  import { scenery } from '$lib/kit/settings.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { createSynth } from '$lib/kit/sound/synth.ts';
  import { barOf, PIECES } from './pieces.ts';

  const TICK_MS = 400;
  /** Each bar is scheduled this early, so that a busy page does not delay it. */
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
