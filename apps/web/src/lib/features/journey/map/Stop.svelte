<!-- @component A level on the map. 1em is a fortieth of the map's width. -->
<script lang="ts">
  import type { Place } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { MOST_STARS } from '$lib/session/progress.ts';
  import { titleOf } from '$lib/session/story.ts';

  interface Props {
    level: CampaignView['levels'][number];
    current: boolean;
    /** The player has a paused game of this level. */
    paused: boolean;
    offersCrown: boolean;
    /** Whose level it is. */
    guardian?: Place;
  }
  let { level, current, paused, offersCrown, guardian }: Props = $props();

  const { number, unlocked, stars, crown } = $derived(level);
  const title = $derived(titleOf(number));
  const standing = $derived(
    stars > 0
      ? t.common.stars(stars, MOST_STARS) + (crown ? ` · ${t.journey.crowned}` : '')
      : unlocked
        ? t.journey.here
        : t.journey.lockedStop,
  );
</script>

<a
  href="/campaign/{number}"
  class={{ locked: !unlocked, fresh: unlocked && stars === 0 }}
  {title}
  tabindex={unlocked ? undefined : -1}
  aria-label={t.journey.stop(
    t.common.level(number),
    title,
    paused ? t.journey.pausedStop : standing,
  )}
  aria-current={current ? 'step' : undefined}
>
  {#if guardian}
    <img
      class="guardian"
      src="/art/guardians/{guardian}{stars > 0 ? '-fallen' : ''}.svg"
      alt=""
      loading="lazy"
    />
  {/if}
  {#if offersCrown}
    <img class="crown" src="/art/{crown ? 'crown' : 'crown-empty'}.svg" alt="" />
  {/if}
  {number}
  {#if paused}<small class="paused"><Icon name="pause" /></small>{/if}
  {#if !unlocked}
    <small><Icon name="lock" /></small>
  {:else if stars > 0}
    <span>
      {#each { length: MOST_STARS }, star}
        <img src="/art/{star < stars ? 'star' : 'star-empty'}.svg" alt="" />
      {/each}
    </span>
  {/if}
</a>

<style>
  a {
    --face: #2b86dc, #14529e;
    --edge: #0b2a57;
    position: relative;
    display: grid;
    place-items: center;
    width: 2.5em;
    height: 2.5em;
    border: 0.16em solid #fff6dc;
    border-radius: 50%;
    background: linear-gradient(var(--face));
    box-shadow:
      inset 0 -0.16em 0 #0003,
      0 0 0 0.07em var(--edge),
      0 0.24em 0 0.07em var(--edge),
      0 0.45em 0.4em #0007;
    color: #fff;
    font: 800 max(2em, 18px) / 1 var(--body);
    text-decoration: none;
    outline-color: var(--night);
    outline-offset: 4px;
    transition: scale 0.15s var(--spring);
    scroll-margin: 6rem;
  }
  a:hover {
    scale: 1.1;
  }
  a:active {
    scale: 0.95;
  }
  .locked {
    --face: #e4d9c3, #bdae93;
    --edge: #5d4d38;
    color: #4b3c29;
  }
  .fresh {
    --face: #e8483d, #a31f24;
    --edge: #560d15;
    border-color: var(--gold-light);
    scale: 1.15;
  }
  .fresh::before {
    content: '';
    position: absolute;
    inset: -0.2em;
    border: 0.16em solid #fff;
    border-radius: 50%;
    animation: beckon 1.6s ease-out infinite;
  }
  small {
    position: absolute;
    right: -0.6em;
    bottom: -0.6em;
    display: flex;
    padding: 0.25em;
    border-radius: 50%;
    background: var(--edge);
    color: var(--gold);
    font-size: 0.55em;
  }
  .paused {
    top: -0.7em;
    bottom: auto;
    background: var(--gold);
    box-shadow: 0 0 0 0.12em var(--edge);
    color: var(--ink);
    font-size: 0.65em;
  }
  span {
    position: absolute;
    bottom: -0.85em;
    display: flex;
    filter: drop-shadow(0 1px 1px #0008);
  }
  .crown,
  .guardian {
    position: absolute;
    pointer-events: none;
  }
  .crown {
    top: -1.15em;
    width: 1.45em;
    filter: drop-shadow(0 1px 1px #0008);
  }
  .guardian {
    top: -1.3em;
    left: -2.5em;
    width: 3em;
    max-width: none;
  }
  span img {
    width: 1.15em;
    height: 1.15em;
    margin-inline: -0.08em;
  }
  span img:not(:nth-child(2)) {
    translate: 0 -0.25em;
  }
  @keyframes beckon {
    to {
      opacity: 0;
      scale: 1.6;
    }
  }
</style>
