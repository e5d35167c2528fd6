<!-- @component The big screen's lobby: how to join, and who has. -->
<script lang="ts">
  import type { PartyView } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import Qr from '$lib/kit/Qr.svelte';
  import type { LiveParty } from '../party.svelte.ts';
  import Roster from './Roster.svelte';

  interface Props {
    party: LiveParty;
    view: PartyView;
    link: URL;
    /** The link works only on this computer. */
    unreachable: boolean;
  }
  let { party, view, link, unreachable }: Props = $props();

  /** Names shrink as they multiply, so that a class still fits. */
  const scale = $derived(Math.max(0.5, Math.min(1.25, 5.2 / Math.sqrt(view.players + 4))));
</script>

<div class="doorway">
  <section class="ticket on-parchment">
    <h2>
      {#if view.settings.locked}<Icon name="lock" /> {t.party.locked}{:else}{t.party.scan}{/if}
    </h2>
    <Qr text={link.href} label={t.party.qr} --qr-width="100%" />
    <p>{t.party.orType} <b translate="no">{link.host}/party</b></p>
    <strong translate="no">{view.code}</strong>
  </section>
  <section class="crowd">
    <h2 aria-live="polite">
      {view.players > 0 ? t.party.players(view.players) : t.party.nobodyYet}
    </h2>
    {#if unreachable}<p>{t.party.localOnly}</p>{/if}
    <div style:font-size="{scale}em"><Roster {party} roster={view.roster} /></div>
  </section>
</div>

<style>
  .doorway {
    display: grid;
    grid-template: 1fr / 17.5em minmax(0, 1fr);
    gap: 1em;
    height: 100%;
  }
  section {
    padding: 0.6em 1em;
    border: 0.1em solid var(--gold-deep);
    border-radius: 0.9em;
    box-shadow: var(--shadow);
    text-align: center;
  }
  h2 {
    margin-bottom: 0.25em;
    color: var(--accent);
    font-size: 1.4em;
  }
  .ticket {
    display: grid;
    align-content: center;
    background: var(--parchment);
  }
  p {
    margin-top: 0.3em;
    font-size: 0.85em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--accent);
    font-size: 3.2em;
    letter-spacing: 0.1em;
    line-height: 1.1;
  }
  /* The ticket sets the height, so that it always shows whole, and the names scroll. */
  .crowd {
    height: 0;
    min-height: 100%;
    overflow: hidden auto;
    background: #1b1440dd;
  }
  .crowd p {
    margin-bottom: 0.8em;
    font-size: 0.65em;
  }
  @media (orientation: portrait) {
    .doorway {
      grid-template: auto minmax(8em, 1fr) / minmax(0, 1fr);
    }
  }
</style>
