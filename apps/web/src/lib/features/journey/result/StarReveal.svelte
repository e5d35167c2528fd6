<!-- @component Three sockets, into which the stars that were earned drop one by one. -->
<script lang="ts">
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { MOST_STARS } from '$lib/session/progress.ts';

  let { count }: { count: number } = $props();
</script>

<div role="img" aria-label={t.common.stars(count, MOST_STARS)}>
  {#each { length: MOST_STARS }, index}
    <span class={{ earned: index < count }} style:--index={index}>
      {#if index < count}
        <img src="/art/star.svg" alt="" onanimationstart={() => sound.play('star', index)} />
      {/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: end;
    justify-content: center;
    font-size: clamp(3.2rem, 10vh, 5.2rem);
  }
  span {
    --delay: calc(0.3s + var(--index) * 0.4s);
    position: relative;
    width: 1em;
    height: 1em;
    background: url('/art/star-empty.svg') center / contain;
    rotate: calc((var(--index) - 1) * 14deg);
  }
  span:nth-child(2) {
    margin-bottom: 0.05em;
    font-size: 1.25em;
  }
  img {
    position: relative;
    display: block;
    width: 100%;
    filter: drop-shadow(0 0 0.12em #ffb300);
    animation: drop 0.4s var(--delay) var(--spring) backwards;
  }
  .earned::before {
    content: '';
    position: absolute;
    inset: -45%;
    background: repeating-conic-gradient(#ffb300 0 6deg, #0000 0 30deg);
    mask: radial-gradient(closest-side, #0000 62%, #000 70% 90%, #0000);
    opacity: 0;
    pointer-events: none;
    animation: spark 0.6s calc(var(--delay) + 0.12s) ease-out;
  }
  @keyframes drop {
    from {
      opacity: 0;
      rotate: -50deg;
      scale: 2.6;
    }
  }
  @keyframes spark {
    from {
      opacity: 1;
      scale: 0.4;
    }
  }
</style>
