<script lang="ts">
  import { friends } from '$lib/friends/friends.svelte.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Badge from '$lib/ui/Badge.svelte';

  const t = $derived(i18n.t.home);
  const modes = $derived([
    { href: '/campaign', art: 'traveller', label: t.map, colour: '#17807e' },
    { href: '/race', art: 'race', label: t.race, colour: '#b92d35' },
    { href: '/challenges', art: 'sprint', label: t.challenges, colour: '#5446bd' },
  ]);
  const extras = $derived([
    { href: '/leaderboards', art: 'trophy', label: t.leaderboards },
    { href: '/friends', art: 'friends', label: t.friends, count: friends.view?.incoming.length },
    { href: '/collection', art: 'collection', label: t.collection },
    { href: '/how-to-play', art: 'scroll', label: t.howToPlay },
  ]);
</script>

<nav aria-label={t.menu}>
  <div class="modes">
    {#each modes as { href, art, label, colour } (href)}
      <a {href} style:--colour={colour}><img src="/art/{art}.svg" alt="" />{label}</a>
    {/each}
  </div>
  <div class="extras">
    {#each extras as { href, art, label, count } (href)}
      <a {href}>
        <span>
          <img src="/art/{art}.svg" alt="" />
          {#if count}<Badge {count} />{/if}
        </span>
        {label}
      </a>
    {/each}
  </div>
</nav>

<style>
  nav {
    --art: clamp(40px, 7.5vh, 76px);
    display: grid;
    gap: var(--gap);
    width: min(100%, max(22.5rem, 50vh));
  }

  div {
    display: flex;
    flex-wrap: wrap;
  }

  a {
    display: grid;
    flex: 1;
    justify-items: center;
    align-content: flex-start;
    border-radius: 18px;
    color: #fff;
    font-weight: 700;
    text-decoration: none;
    white-space: nowrap;
    transition:
      translate 0.1s,
      filter 0.15s;
  }

  a:active {
    translate: 0 3px;
  }

  img {
    width: var(--art);
    height: var(--art);
    transition: scale 0.25s var(--spring);
  }

  .modes {
    gap: calc(0.6 * var(--snug));
  }

  .modes a {
    padding: 0.4rem 0;
    border: 2px solid var(--gold);
    background:
      radial-gradient(circle at 50% 35%, #fff4, transparent 55%),
      linear-gradient(transparent 40%, #0f0a2877) var(--colour);
    box-shadow:
      inset 0 2px 0 #fff4,
      0 4px 0 #5d3609,
      var(--shadow);
    font-size: clamp(0.9375rem, 2vh, 1.125rem);
    text-shadow: 0 2px 0 #0007;
  }

  .extras a {
    gap: 0.2rem;
    color: var(--parchment);
    font-size: clamp(0.75rem, 1.5vh, 0.9375rem);
    font-weight: 600;
    text-shadow: var(--halo);
  }

  span {
    position: relative;
    display: flex;
    padding: calc(var(--art) * 0.1);
    border: 2px solid var(--gold-deep);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 30%, #4a3c9c, var(--night));
    box-shadow: 0 3px 0 var(--night-deep);
  }

  .extras img {
    width: calc(var(--art) * 0.68);
    height: calc(var(--art) * 0.68);
  }

  @media (hover: hover) {
    a:hover {
      filter: brightness(1.12);
    }

    a:hover img {
      scale: 1.12;
    }
  }
</style>
