<script lang="ts">
  import { STAGES } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { campaign }: { campaign?: CampaignView | null } = $props();

  /** It opens with the first city. After the treasure, the big button leads there. */
  const hasExpedition = $derived(
    campaign && !campaign.treasure && campaign.next > (STAGES[0]?.levels.length ?? 0),
  );

  const doors = $derived([
    { href: '/race', art: 'race', label: t.home.race, colour: '#b92d35' },
    { href: '/daily', art: 'daily', label: t.home.daily, colour: '#5446bd' },
    ...(hasExpedition
      ? [{ href: '/expedition', art: 'expedition', label: t.home.expedition, colour: '#a3580f' }]
      : []),
    { href: '/leaderboards', art: 'trophy', label: t.home.leaderboards, colour: '#17807e' },
  ]);
</script>

<nav aria-label={t.home.menu}>
  {#each doors as { href, art, label, colour } (href)}
    <a class="door" {href} style:--colour={colour}><img src="/art/{art}.svg" alt="" />{label}</a>
  {/each}
</nav>
<a class="guide" href="/how-to-play">{t.home.howToPlay}</a>

<style>
  nav {
    --art: clamp(40px, 8.5vh, 84px);
    display: flex;
    flex-wrap: wrap;
    gap: calc(0.55 * var(--snug));
    width: min(100%, max(22.5rem, 50vh));
  }

  nav:has(:nth-child(4)) {
    --art: clamp(40px, min(8.5vh, 14vw), 84px);
    --label: 3.3vw;
    width: min(100%, max(22.5rem, 64vh));
  }
  .door {
    display: grid;
    flex: 1;
    justify-items: center;
    gap: 0.15rem;
    padding: calc(var(--art) * 0.22) 0.15rem 0.5rem;
    border: 2px solid var(--gold);
    border-radius: 3.2rem 3.2rem 14px 14px;
    background:
      radial-gradient(circle at 50% 40%, #fff4, transparent 55%),
      linear-gradient(transparent 40%, #0f0a2877) var(--colour);
    box-shadow:
      inset 0 2px 0 #fff4,
      0 4px 0 #5d3609,
      var(--shadow);
    color: #fff;
    font-size: clamp(0.8125rem, min(var(--label, 3.8vw), 2vh), 1.125rem);
    font-weight: 700;
    text-decoration: none;
    text-shadow: 0 2px 0 #0007;
    white-space: nowrap;
    transition:
      translate 0.1s,
      filter 0.15s;
  }

  .door:active {
    translate: 0 3px;
  }

  img {
    width: var(--art);
    height: var(--art);
    transition: scale 0.25s var(--spring);
  }

  .guide {
    display: grid;
    place-items: center;
    min-height: var(--touch);
    margin-block: -0.4rem;
    padding-inline: 1rem;
    color: var(--parchment);
    font-weight: 600;
    text-shadow: var(--halo);
  }

  @media (hover: hover) {
    .door:hover {
      filter: brightness(1.12);
    }

    .door:hover img {
      scale: 1.12;
    }
  }
</style>
