<!-- @component A guardian: its picture, its strength, and the act that it has announced. -->
<script lang="ts">
  import { phaseIndexOf, type Guardian, type Quest } from '@raiders/engine';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { calm } from '$lib/kit/settings.svelte.ts';
  import { temporary, watch } from '$lib/kit/timing.svelte.ts';
  import { actArt } from './goal.ts';
  import TileArt from './TileArt.svelte';

  let { guardian, quest }: { guardian: Guardian; quest: Quest } = $props();

  const POSES = ['', '-rage', '-fallen'] as const;
  const FLINCH = { rotate: ['-7deg', '5deg', '0deg'], scale: [0.9, 1.02, 1] };
  const LUNGE = { scale: [1, 1.35, 1], translate: ['0', '8% 14%', '0'] };

  const { left, next } = $derived(quest);
  const { place, strength, phases } = $derived(guardian);
  const phase = $derived(phaseIndexOf(guardian, left));
  const pose = $derived(POSES[left === 0 ? 2 : Math.min(phase, 1)]);
  const hit = temporary<{ damage: number }>(700);
  let figure = $state<HTMLElement>();
  let motion: Animation | undefined;

  watch(
    () => quest,
    (_, before) => {
      if (left >= before.left) return;
      hit.value = { damage: before.left - left };
      // The browser would run two overlapping animations on the main thread.
      motion?.cancel();
      if (!calm.on) motion = figure?.animate(quest.act ? LUNGE : FLINCH, quest.act ? 500 : 260);
    },
  );
</script>

<TileArt />
<div class={['guardian', { last: phase > 1 && left > 0 }]}>
  <div class="figure" bind:this={figure} data-pose={pose}>
    <!-- All three are there from the start, so that a change of pose never waits for a download. -->
    {#each POSES as one (one)}
      <img src="/art/guardians/{place}{one}.svg" alt="" class={{ shown: one === pose }} />
    {/each}
    {#key hit.value}{#if hit.value}<b aria-hidden="true">−{hit.value.damage}</b>{/if}{/key}
  </div>
  <div class="card">
    <p class="name">
      {t.quest.guardians[place][0]}
      <small>
        {phases.length > 2 ? t.quest.phase(phase + 1, phases.length) : t.story.cities[place]}
      </small>
    </p>
    <div
      class="strength"
      role="meter"
      aria-label={t.quest.strength}
      aria-valuenow={left}
      aria-valuemax={strength}
      aria-valuetext={t.quest.strengthLeft(left, strength)}
      style:--phases={phases.length}
    >
      <i style:translate="{(100 * left) / strength - 100}%"></i><span>{left}</span>
    </div>
    {#if left === 0 || !next}
      <p class="next">{t.quest.met}</p>
    {:else}
      <p class={['next', { soon: next.due === 1 }]}>
        <img src={actArt(next.act)} alt="" />
        <span>{t.quest.acts[next.act]} <em>{t.quest.due(next.due)}</em></span>
      </p>
    {/if}
  </div>
</div>

<style>
  .guardian {
    --side: clamp(3.9em, 36vh - 11.5em, var(--largest-guardian, 7.5em));
    display: flex;
    align-items: center;
    height: var(--side);
  }
  .figure {
    position: relative;
    z-index: 2;
    flex: none;
    width: var(--side);
    height: var(--side);
  }
  .figure img {
    position: absolute;
    inset: -4%;
    width: 108%;
    max-width: none;
    opacity: 0;
    transition: opacity 0.2s;
  }
  .figure .shown {
    opacity: 1;
  }
  [data-pose='-rage'] .shown {
    animation: seethe 0.9s ease-in-out infinite alternate;
  }
  .last .figure {
    border-radius: 50%;
    background: radial-gradient(closest-side, #ff3b2f, #ff3b2f00);
  }
  .last .figure .shown {
    animation-duration: 0.35s;
  }
  b {
    position: absolute;
    top: 8%;
    right: 0;
    color: #fff;
    font-size: 1.5em;
    font-weight: 900;
    -webkit-text-stroke: 0.2em #8e1028;
    paint-order: stroke;
    animation: pop-in 0.25s var(--spring);
  }
  .card {
    display: grid;
    flex: 1;
    gap: calc(var(--side) * 0.08 - 0.22em);
    min-width: 0;
    margin-left: -0.6em;
    padding: calc(var(--side) * 0.07 - 0.15em) 0.6em;
    padding-left: 1em;
    border: 2px solid var(--accent);
    border-radius: 0.8em;
    background: var(--deep);
  }
  .name {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.4em;
    overflow: hidden;
    font: 700 0.95em/1.2 var(--display);
    white-space: nowrap;
  }
  small {
    color: var(--accent);
    font-size: 0.72em;
  }
  .strength {
    position: relative;
    height: 1.15em;
    overflow: hidden;
    border-radius: 1em;
    background: #ffffff26;
    font-size: 0.85em;
  }
  i {
    display: block;
    height: 100%;
    background: linear-gradient(#e8483d, #a31f24);
    transition: translate 0.3s;
  }
  /* A notch marks where each phase ends. */
  .strength span {
    position: absolute;
    inset: 0 -2px 0 0;
    padding-left: 0.6em;
    background: linear-gradient(270deg, var(--deep) 2px, #0000 0) 0 / calc(100% / var(--phases));
    font-weight: 800;
    line-height: 1.15;
    text-align: left;
  }
  .next {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 1.5em;
    font-size: 0.82em;
    font-weight: 700;
  }
  .next img {
    width: 1.5em;
    height: 1.5em;
  }
  em {
    color: var(--gold-light);
    font-style: normal;
    white-space: nowrap;
  }
  .soon em {
    color: #ffb3aa;
  }
  .soon img {
    animation: seethe 0.25s infinite alternate;
  }
  @keyframes seethe {
    to {
      scale: 1.07;
    }
  }

  @media (orientation: landscape) {
    :global(.screen) .guardian {
      --side: clamp(2.5em, 100vh - 15.6em, var(--largest-guardian, 14em));
      flex-direction: column;
      height: auto;
    }
    :global(.screen) .card {
      gap: 0.15em;
      width: 100%;
      margin: -0.3em 0 0;
      padding: 0.3em;
    }
    :global(.screen) .next {
      min-height: 2.3em;
    }
  }
  @media (orientation: landscape) and (max-height: 540px) {
    :global(.screen) .name {
      display: none;
    }
  }
  @media (orientation: landscape) and (min-height: 541px) {
    :global(.screen) .card {
      gap: 0.6em;
      padding: 0.8em;
      box-shadow: var(--shadow);
      font-size: 1.1em;
    }
    :global(.screen) .name {
      display: grid;
      justify-content: center;
      text-align: center;
      white-space: normal;
    }
  }
</style>
