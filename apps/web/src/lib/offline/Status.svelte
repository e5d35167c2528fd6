<!-- @component Under the top bar: that there is no connection, and what waits for one. -->
<script lang="ts">
  import { isLost, type OfflineJourney, type WaitingGame } from '@raiders/client';
  import type { CampaignView } from '@raiders/protocol';
  import { page } from '$app/state';
  import { countRelics } from '$lib/journey/progress.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import Install from './Install.svelte';
  import Waiting from './Waiting.svelte';
  import { words } from './words.ts';

  interface Props {
    device: {
      journey: CampaignView | null;
      games: WaitingGame[];
      ready: boolean;
      logbook: OfflineJourney;
      installPrompt(): Event | undefined;
    };
  }
  let { device }: Props = $props();

  const t = $derived(words.t);
  const offline = $derived(
    session.offline && !session.socketBlocked && !session.turnedAway && device.ready,
  );
  const lost = $derived(device.games.filter(isLost).length);
  const waiting = $derived(device.games.length - lost);
  const onJourney = $derived(/^\/($|campaign)/.test(page.url.pathname));
  /** Their buttons all lead to the server, and nothing else on them says so. */
  const onDoor = $derived(/^\/(race|party|challenges)$/.test(page.url.pathname));
  let open = $state(false);
</script>

{#if offline || device.games.length > 0}
  <button
    class={['offline-status', { offline }]}
    aria-haspopup="dialog"
    onclick={() => (open = true)}
  >
    <Icon name={offline ? 'offline' : 'clock'} />
    {#if offline}<span>{t.offline}</span>{/if}
    {#if offline && onDoor}<b>{t.allNeedServer}</b>{:else if waiting > 0}<b>
        {t.waiting(waiting)}
      </b>{:else if lost > 0}<b>{t.lost(lost)}</b>{/if}
    <Icon name="forward" />
  </button>
{/if}
{#if open}
  <Waiting
    games={device.games}
    logbook={device.logbook}
    {offline}
    mayRoam={device.journey !== null && countRelics(device.journey) > 0}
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

  /* Slim to look at, and a whole finger to tap. */
  button::after {
    content: '';
    position: absolute;
    inset: -0.45rem 0;
  }

  b {
    color: var(--gold);
  }

  /* It says the same, more calmly. */
  :global(body:has(.offline-status.offline) .on-page) {
    display: none;
  }
</style>
