<script lang="ts">
  import type { NewsItem } from '@raiders/protocol';
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { makeWayForRace } from '$lib/common/games/stakes.ts';
  import { describeNews } from '$lib/common/news/describe.ts';
  import { news } from '$lib/common/news/news.svelte.ts';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { api } from '$lib/session/api.ts';

  let { challenge }: { challenge: NewsItem } = $props();

  onMount(() => sound.play('notify'));

  async function accept(event: MouseEvent) {
    event.preventDefault();
    const { href } = challenge;
    if (await makeWayForRace()) await goto(href);
  }

  /** The card goes at once, even offline, because it may be covering a game. */
  function decline() {
    if (challenge.kind === 'club-race') return news.markRead([challenge]);
    const code = challenge.detail ?? '';
    news.forget(challenge);
    return api('DELETE /api/challenges/:code', { params: { code } });
  }
</script>

<aside class="on-night" aria-label={t.news.challenges}>
  <Avatar player={challenge.from} size={40} />
  <p>{describeNews(challenge)}</p>
  <Button size="small" href={challenge.href} onclick={accept}>{t.news.accept}</Button>
  <Button variant="quiet" icon="close" label={t.news.decline} onclick={decline} />
</aside>

<style>
  aside {
    position: fixed;
    z-index: 40;
    inset: max(0.3rem, env(safe-area-inset-top)) 0.4rem auto;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: 27rem;
    margin: 0 auto;
    padding: 0.35rem 0.5rem 0.45rem;
    border: 2px solid var(--gold);
    border-radius: 20px;
    background: linear-gradient(100deg, #a31f24, var(--night));
    box-shadow: var(--shadow);
    animation: drop 0.35s var(--spring);
  }

  p {
    flex: 1;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  /*
   * It covers the score, so during a game it hides after a few seconds, until a pause or the
   * result.
   */
  :global(body:has([role='grid']):not(:has(dialog[open]))) aside:not(:focus-within) {
    animation:
      drop 0.35s var(--spring),
      step-aside 0.3s 7s forwards;
  }

  /* No taller than the HUD's first row, which leaves the clock in sight. */
  @media (orientation: portrait) {
    :global(body:has([role='grid'])) aside {
      top: env(safe-area-inset-top);
      height: 52px;
      padding-block: 0 3px;
      box-shadow: none;
      font-size: 0.875rem;
    }

    :global(body:has([role='grid'])) p {
      max-height: 2.4em;
      overflow: hidden;
    }
  }

  /* A wide screen has tiles or the clock along the top, and room at the side. */
  @media (orientation: landscape) {
    :global(body:has([role='grid'])) aside {
      inset: auto auto 0.3rem max(0.2rem, env(safe-area-inset-left));
      flex-wrap: wrap;
      justify-content: center;
      width: 9.4rem;
      font-size: 0.8125rem;
    }

    :global(body:has([role='grid'])) p {
      min-width: 4.5rem;
    }
  }

  @keyframes step-aside {
    to {
      opacity: 0;
      visibility: hidden;
    }
  }

  @keyframes drop {
    from {
      translate: 0 -120%;
    }
  }
</style>
