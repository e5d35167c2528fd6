<!-- @component
  A pill under the top bar, which says that the game is offline or that games are waiting to be
  sent.
-->
<script lang="ts">
  import { isLost, type OfflineJourney, type WaitingGame } from '@raiders/client';
  import type { CampaignView } from '@raiders/protocol';
  import { page } from '$app/state';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { countRelics } from '../progress.ts';
  import { session } from '../session.svelte.ts';
  import Install from './Install.svelte';
  import UnsentGames from './UnsentGames.svelte';

  interface Props {
    device: {
      journey: CampaignView | null;
      games: WaitingGame[];
      ready: boolean;
      offlineJourney: OfflineJourney;
      installPrompt(): Event | undefined;
    };
  }
  let { device }: Props = $props();

  const offline = $derived(
    session.offline && !session.socketBlocked && !session.turnedAway && device.ready,
  );
  const lost = $derived(device.games.filter(isLost).length);
  const waiting = $derived(device.games.length - lost);
  const onJourney = $derived(/^\/($|campaign)/.test(page.url.pathname));
  /** Menu pages whose buttons all need the server, and which would not otherwise say so. */
  const needsServer = $derived(/^\/(race|party)$/.test(page.url.pathname));
  let open = $state(false);
</script>

{#if offline || device.games.length > 0}
  <button
    class={['offline-status', { offline }]}
    aria-haspopup="dialog"
    onclick={() => (open = true)}
  >
    <Icon name={offline ? 'offline' : 'clock'} />
    {#if offline}<span>{t.offline.offline}</span>{/if}
    {#if offline && needsServer}<b>{t.offline.allNeedServer}</b>{:else if waiting > 0}<b>
        {t.offline.waiting(waiting)}
      </b>{:else if lost > 0}<b>{t.offline.lost(lost)}</b>{/if}
    <Icon name="forward" />
  </button>
{/if}
{#if open}
  <UnsentGames
    games={device.games}
    offlineJourney={device.offlineJourney}
    {offline}
    hasExpedition={device.journey !== null && countRelics(device.journey) > 0}
    onclose={() => (open = false)}
  />
{:else if onJourney && device.journey && !session.offline}
  <Install journey={device.journey} prompt={device.installPrompt} />
{/if}

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    max-width: calc(100% - 1.5rem);
    margin: 0 auto 0.3rem;
    padding: 0.3rem 0.5rem 0.3rem 0.8rem;
    border: 2px solid var(--line);
    border-radius: 1.5rem;
    background: var(--night);
    box-shadow: var(--shadow);
    color: var(--parchment);
    font-size: 0.875rem;
    line-height: 1.15;
    pointer-events: auto;
    /* The delay keeps a blip from showing at all. */
    animation: fade-in 0.2s 0.4s both;
  }

  /* Makes the tap target taller than the pill. */
  button::after {
    content: '';
    position: absolute;
    inset: -0.45rem 0;
  }

  b {
    color: var(--gold);
  }

  /* Hides the red "Reconnecting" banner, which this pill replaces. */
  :global(body:has(.offline-status.offline) .on-page) {
    display: none;
  }
</style>
