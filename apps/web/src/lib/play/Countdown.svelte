<script lang="ts">
  import type { MatchView } from '@raiders/protocol';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { racerName } from '$lib/common/players/names.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';

  let { view, elapsed }: { view: MatchView; elapsed: number } = $props();

  const count = $derived(Math.max(1, Math.ceil(-elapsed / 1000)));

  $effect(() => sound.play('tick', count));
  $effect(() => () => sound.play('go'));
</script>

<div class="countdown">
  <div role="timer" translate="no" aria-live="assertive" aria-label={t.play.getReady}>
    {#key count}<b>{count}</b>{/key}
  </div>
  <p>{t.play.getReady}</p>
  {#if view.seats.length > 1}
    <ul class="cluster">
      {#each view.seats as { racer, runId } (runId)}
        <li><Avatar {racer} size={32} /> {racerName(racer)}</li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .countdown {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2.5vmin;
    padding: 1rem;
    background: radial-gradient(closest-side, #0f0a28aa, transparent);
  }
  p {
    font: 700 1.3rem var(--display);
    text-shadow: var(--halo);
  }
  [role='timer'] {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 0.05em solid var(--gold);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 30%, var(--red), var(--red-deep));
    box-shadow:
      inset 0 0 0 0.06em var(--red-deep),
      inset 0 0 0 0.075em var(--gold),
      0 0 0.5em #f2c14e88;
    color: var(--gold-light);
    font: 700 clamp(5rem, 20vmin, 9rem) / 1 var(--display);
  }
  b {
    text-shadow: 0 0.04em 0 #47200a;
    animation: land 0.4s var(--spring);
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.2rem 0.8rem 0.2rem 0.2rem;
    border-radius: 2rem;
    background: #0f0a28dd;
    font-weight: 700;
  }
  @keyframes land {
    from {
      scale: 2.2;
      opacity: 0;
    }
  }
</style>
