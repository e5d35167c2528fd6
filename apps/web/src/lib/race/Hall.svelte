<!-- @component Every way into a race. -->
<script lang="ts">
  import { page } from '$app/state';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { makeWayForRace } from '$lib/play/stakes.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import { returningTo } from '$lib/ui/links.ts';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import BattleOffer from './BattleOffer.svelte';
  import BotPicker from './BotPicker.svelte';
  import JoinForm from './JoinForm.svelte';
  import OnlineFriends from './OnlineFriends.svelte';
  import OpenTables from './OpenTables.svelte';
  import { openRoom } from './paths.ts';
  import { nextSearch } from './queue.svelte.ts';
  import QuickMatch from './QuickMatch.svelte';
  import Versus from './Versus.svelte';
  import { words } from './words.ts';

  const t = $derived(words.t);
  let searching = $state(nextSearch.wanted);
  nextSearch.wanted = false;

  const search = async () => (searching = await makeWayForRace());
</script>

<Page title={i18n.t.home.together} art="race" scene="samarkand" width="52rem">
  <Panel tone="night">
    <div class="hero centered">
      <Versus />
      <div class="stack" style:--gap="0.6rem">
        <p>{t.pitch}</p>
        <Button size="large" icon="swords" onclick={search}>{t.quick}</Button>
        <small class="muted">
          {#if session.account}
            {t.rated}
          {:else}
            {t.unrated} <a href={returningTo('/sign-up', page.url)}>{t.getRating}</a>
          {/if}
        </small>
      </div>
    </div>
  </Panel>
  <div class="ways">
    <BattleOffer />
    <Panel title={t.withFriends}>
      <div class="stack">
        <Button icon="plus" onclick={() => openRoom()}>{t.create}</Button>
        <JoinForm />
        <Button variant="secondary" icon="crown" href="/party">{t.party}</Button>
        <Button variant="secondary" icon="user" href="/friends">{t.friends}</Button>
      </div>
    </Panel>
    {#if session.account}<div class="online"><OnlineFriends /></div>{/if}
    <OpenTables />
    <Panel title={t.bots}><BotPicker onpick={openRoom} /></Panel>
  </div>
</Page>

{#if searching}<QuickMatch onclose={() => (searching = false)} />{/if}

<style>
  .hero,
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1rem;
  }
  .hero {
    align-items: center;
    gap: 0.6rem;
  }
  p {
    text-wrap: balance;
  }
  @media (min-width: 39rem) {
    .hero,
    .ways {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .online {
      grid-column: 1 / 3;
    }
  }
</style>
