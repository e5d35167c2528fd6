<script lang="ts">
  import type { CampaignView } from '@raiders/protocol';
  import TopBar from '$lib/common/page/TopBar.svelte';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Title from '$lib/kit/Title.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import HomeMenu from './HomeMenu.svelte';
  import JourneyButton from './JourneyButton.svelte';
  import Logo from './Logo.svelte';

  /** Null for a visitor, who has no journey yet, and undefined until it is known. */
  let fetched = $state.raw<CampaignView | null>();
  let hasFailed = $state(false);
  const campaign = $derived(session.device?.journey ?? fetched);
  const playerId = $derived(session.player?.id);
  const isOnDevice = $derived(Boolean(session.device?.journey));

  async function load(id: string | undefined) {
    if (!id) await session.identify();
    const answer = id ? await api('GET /api/campaign') : null;
    if (id === playerId) fetched = answer;
  }
  $effect(() => void (isOnDevice || load(playerId).catch(() => (hasFailed = true))));
</script>

<Title />
<Backdrop scene="home" />
<div class="full-page">
  <TopBar back={null} />
  <main>
    <Logo />
    {#key session.player?.id}
      {#if session.player}
        <!-- A newcomer has no cards, so their code is kept out of the first download. -->
        {#await import('./Today.svelte').catch(() => null) then module}
          {#if module}<module.default />{/if}
        {/await}
      {/if}
    {/key}
    <div class="stack">
      <JourneyButton {campaign} {hasFailed} />
      <HomeMenu {campaign} />
    </div>
  </main>
</div>

<style>
  main {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
    padding: 0 calc(0.8 * var(--snug)) max(0.8rem, 3vh, env(safe-area-inset-bottom));
  }

  /* The logo makes room for cards. */
  main:has(> :global(ul)) {
    --logo: 0.72;
  }

  main > :global(ul) {
    margin-top: auto;
  }

  .stack {
    --gap: clamp(0.7rem, 2vh, 1.4rem);
    justify-items: center;
    width: 100%;
  }

  @media (orientation: landscape) and (max-height: 540px) {
    main {
      flex-flow: column wrap;
      place-content: center;
      column-gap: 4vw;
      height: calc(var(--screen) - 3.9rem);
      padding-bottom: 0.4rem;
    }

    .stack {
      justify-content: center;
      align-content: center;
      max-width: 21rem;
      min-height: 100%;
    }

    main > :global(ul) {
      width: min(23rem, 96% - 22rem);
      margin-top: 0;
    }

    main:has(> :global(ul li + li)) > :global(.logo) {
      position: absolute;
      scale: 0;
    }
  }
</style>
