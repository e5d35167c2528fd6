<!-- @component The projector's page. Everything is sized in `em`, which follows the screen. -->
<script lang="ts">
  import { GEM_COUNT, gemRange } from '@raiders/engine';
  import { formatDuration, type PartyView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import GemShower from '$lib/board/GemShower.svelte';
  import { LiveInvite } from '$lib/common/rooms/invite.svelte.ts';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import MuteButton from '$lib/kit/sound/MuteButton.svelte';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import Title from '$lib/kit/Title.svelte';
  import { partyPath, screenPath, type LiveParty } from '../party.svelte.ts';
  import PartyTable from '../PartyTable.svelte';
  import Podium from '../Podium.svelte';
  import Caravan from './Caravan.svelte';
  import HostControls from './HostControls.svelte';
  import PartyLobby from './PartyLobby.svelte';

  let { party, view }: { party: LiveParty; view: PartyView } = $props();

  const SCENES = { lobby: 'xian', round: 'dunhuang', break: 'samarkand', podium: 'vault' };
  const CUES = { lobby: null, round: 'notify', break: 'win', podium: 'treasure' } as const;

  const phase = $derived(view.phase);
  const invite = new LiveInvite(() => partyPath(party.code));
  const link = $derived(new URL(invite.current.link));
  const counting = $derived(party.secondsToStart > 0);

  $effect(() => {
    const cue = CUES[phase];
    if (cue) untrack(() => sound.play(cue));
  });
</script>

<Title text={t.party.named(view.code)} />
<Backdrop scene={SCENES[phase]} dim={0.3} />
<main>
  <header>
    <h1>
      {#if phase === 'lobby'}{t.common.game} · {t.party.title}
      {:else if phase === 'podium'}{t.party.podium}
      {:else}{t.party.round(view.round, view.settings.rounds)}{/if}
    </h1>
    {#if phase === 'round' && !counting}
      <b role="timer" translate="no" class={{ urgent: party.secondsLeft <= 10 }}>
        {formatDuration(party.secondsLeft * 1000)}
      </b>
    {:else if phase === 'break'}
      <p role="timer">{t.party.nextIn(party.secondsLeft)}</p>
    {/if}
    {#if phase !== 'lobby' && (phase === 'podium' || !view.settings.locked)}
      <small translate="no">{link.host}{link.pathname}</small>
    {/if}
  </header>

  <div class={['stage', phase]}>
    {#if phase === 'lobby'}
      <PartyLobby
        {party}
        {view}
        {link}
        unreachable={view.hosting && invite.current.reach === 'computer'}
      />
    {:else if counting}
      <div class="countdown" role="timer">
        {#key party.secondsToStart}<b translate="no">{party.secondsToStart}</b>{/key}
        {t.party.eyesDown}
      </div>
    {:else if view.race}
      <Caravan {view} race={view.race} />
    {:else if phase === 'break'}
      <PartyTable {view} />
    {:else}
      <Podium {view} />
      <GemShower gems={gemRange(1, GEM_COUNT)} count={60} seconds={2} delay={3.5} />
    {/if}
  </div>

  <footer class="cluster">
    {#if view.interrupted}<p class="plaque" role="status">{t.party.interrupted}</p>{/if}
    <Button variant="secondary" size="small" icon="back" label={t.common.back} href="/party" />
    <MuteButton />
    {#if view.hosting}<HostControls {party} {view} />{/if}
    {#if view.next}<Button href={screenPath(view.next)}>{t.party.toNext}</Button>{/if}
  </footer>
</main>

<style>
  main {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.5em;
    min-height: var(--screen);
    padding: max(0.5em, env(safe-area-inset-top)) max(1.2em, env(safe-area-inset-right))
      max(0.6em, env(safe-area-inset-bottom)) max(1.2em, env(safe-area-inset-left));
    font-size: min(2.25vw, 3.25vh);
  }
  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 1em;
    text-shadow: var(--halo);
  }
  h1 {
    color: var(--gold-light);
    font-size: 1.6em;
    white-space: nowrap;
  }
  header b,
  header p {
    padding: 0 0.6em;
    border: 0.05em solid var(--gold);
    border-radius: 0.6em;
    background: var(--night);
    color: #fff;
    font-variant-numeric: tabular-nums;
  }
  header b {
    font-size: 2.4em;
    line-height: 1.15;
  }
  header .urgent {
    background: var(--red-deep);
  }
  small {
    grid-column: 3;
    justify-self: end;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--night);
    font-size: 0.75em;
    font-weight: 700;
  }
  .stage {
    position: relative;
  }
  .break,
  .podium {
    place-self: center;
    width: min(100%, 27em);
    font-size: 1.35em;
  }
  .podium {
    font-size: 1.5em;
  }
  .countdown {
    display: grid;
    place-content: center;
    height: 100%;
    color: #fff;
    font: 700 2.4em/1.1 var(--display);
    text-align: center;
    text-shadow: var(--halo);
  }
  .countdown b {
    color: var(--gold-light);
    font-size: 5em;
    animation: pop-in 0.4s var(--spring);
  }
  footer p {
    flex-basis: 100%;
    text-align: center;
  }
  footer {
    font-size: 1rem;
  }
  /* A phone on its side has no height to spare for the buttons. */
  @media (orientation: landscape) and (max-height: 540px) {
    main {
      grid-template: auto 1fr / minmax(0, 1fr) 12rem;
      font-size: min(1.8vw, 3.25vh);
    }
    footer {
      grid-area: 1 / 2 / 3;
      align-content: center;
      font-size: 0.8rem;
      --gap: 0.35rem;
    }
  }
  @media (orientation: portrait) {
    main {
      font-size: 3.8vw;
    }
    header {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.3em 1em;
    }
  }
</style>
