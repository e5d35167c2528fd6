<!-- @component
  Loads the player's progress for a page, showing a spinner or an error until it has come.
-->
<script lang="ts">
  import type { CampaignView } from '@raiders/protocol';
  import { untrack, type Snippet } from 'svelte';
  import Failure from '$lib/common/page/Failure.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Loading from '$lib/kit/Loading.svelte';
  import Title from '$lib/kit/Title.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';

  interface Props {
    title: string;
    scene?: string;
    children: Snippet<[campaign: CampaignView, refresh: () => Promise<void>]>;
  }
  let { title, scene = 'home', children }: Props = $props();

  let loaded = $state.raw<{ playerId?: string; campaign: CampaignView } | null>(null);
  let error = $state.raw<unknown>(null);
  let latest = 0;
  /**
   * Counts changes of player, to remount the page. A visitor who becomes a guest is not a change.
   */
  let playerChanges = $state(0);

  async function load() {
    const { device } = session;
    if (device)
      return { campaign: await device.loadJourney(), playerId: device.offlineJourney.player?.id };
    const { id } = await session.ensurePlayer();
    return { campaign: await api('GET /api/campaign'), playerId: id };
  }

  /** A failure keeps what was loaded, so that a lost request does not interrupt a game. */
  async function refresh() {
    const attempt = ++latest;
    try {
      const next = await load();
      if (attempt !== latest) return;
      if (loaded?.playerId && loaded.playerId !== next.playerId) playerChanges++;
      loaded = next;
    } catch (cause) {
      if (attempt === latest) error = cause;
    }
  }

  // Another tab may have played, or signed in, while this one was hidden or cut off.
  let wasOnline = session.status === 'online';
  let cutOff = false;
  $effect(() => {
    const online = session.status === 'online';
    if (online && cutOff) untrack(refresh);
    cutOff = wasOnline && !online;
    wasOnline ||= online;
  });
  refresh();
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

{#if loaded}
  {#key playerChanges}{@render children(session.device?.journey ?? loaded.campaign, refresh)}{/key}
{:else if error}
  <Page {title} {scene} width="26rem"><Failure {error} retry={refresh} /></Page>
{:else}
  <Title text={title} />
  <Backdrop {scene} dim={0.2} />
  <main>
    <h1 class="sr-only">{title}</h1>
    <Loading />
  </main>
{/if}

<style>
  main {
    display: grid;
    place-content: center;
    height: var(--screen);
  }
</style>
