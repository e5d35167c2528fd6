<!-- @component The chest under its six relics. Opened, they fly into its lock one by one. -->
<script lang="ts">
  import { GEM_FAMILIES } from '@raiders/engine';
  import GemShower from '$lib/board/GemShower.svelte';
  import Relic from '$lib/common/awards/Relic.svelte';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { CITY_STAGES } from '$lib/session/progress.ts';
  import Rays from '../Rays.svelte';

  interface Props {
    phase: 'sealed' | 'unlocking' | 'open';
    onunlocked: () => void;
  }
  let { phase, onunlocked }: Props = $props();

  function turnKey(index: number) {
    sound.play('link', index + 1);
    if (index === CITY_STAGES.length - 1) onunlocked();
  }
</script>

<div class={['chest', phase]}>
  {#if phase === 'open'}
    <Rays --reach="260%" />
    <GemShower gems={GEM_FAMILIES.flat()} count={105} seconds={5} />
  {/if}
  <!-- Both are rendered from the start, so that the open chest has loaded when it is needed. -->
  <img src="/art/chest-closed.svg" alt="" hidden={phase === 'open'} />
  <img src="/art/chest-open.svg" alt="" hidden={phase !== 'open'} />
  {#if phase !== 'open'}
    {#each CITY_STAGES as { place }, index (place)}
      <div
        class="key"
        style:--index={index}
        onanimationend={({ animationName }) => animationName.endsWith('unlock') && turnKey(index)}
      >
        <Relic {place} found />
      </div>
    {/each}
  {/if}
</div>
{#if phase === 'open'}<div class="flash"></div>{/if}

<style>
  .chest {
    position: relative;
    width: 1em;
    height: 1em;
    margin: auto;
    font-size: var(--size);
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    transform-origin: 50% 90%;
  }
  .sealed img,
  .unlocking img {
    filter: drop-shadow(0 0 0.08em #ffc94d);
    scale: 0.85;
  }
  .unlocking img {
    animation: rattle 0.35s 0.5s infinite;
  }
  .open img {
    animation: burst 0.7s var(--spring);
  }
  .key {
    --angle: calc((var(--index) - 2.5) * 33deg);
    position: absolute;
    top: 55%;
    left: 38%;
    width: 24%;
    transform: rotate(var(--angle)) translateY(-0.47em) rotate(calc(-1 * var(--angle)));
    animation: pop-in 0.5s calc(0.3s + var(--index) * 0.15s) var(--spring) backwards;
  }
  .unlocking .key {
    animation: unlock 0.5s calc(var(--index) * 0.35s) cubic-bezier(0.6, -0.6, 0.8, 0.6) forwards;
  }
  .flash {
    position: fixed;
    z-index: 3;
    inset: 0;
    background: #fff6dc;
    opacity: 0;
    pointer-events: none;
    animation: flash 1.1s ease-out;
  }
  @keyframes unlock {
    to {
      filter: brightness(3);
      transform: rotate(var(--angle)) translateY(0) rotate(calc(-1 * var(--angle))) scale(0);
    }
  }
  @keyframes rattle {
    20% {
      rotate: -2deg;
    }
    45% {
      rotate: 2deg;
    }
  }
  @keyframes burst {
    from {
      scale: 0.7;
    }
  }
  @keyframes flash {
    from {
      opacity: 1;
    }
  }
</style>
