<!-- @component The page with every way to start or join a race. -->
<script lang="ts">
  import { page } from '$app/state';
  import FriendList from '$lib/common/friends/FriendList.svelte';
  import { friends } from '$lib/common/friends/friends.svelte.ts';
  import { makeWayForRace } from '$lib/common/games/stakes.ts';
  import Page from '$lib/common/page/Page.svelte';
  import { returningTo } from '$lib/common/players/links.ts';
  import TeamEmblem from '$lib/common/players/TeamEmblem.svelte';
  import JoinForm from '$lib/common/rooms/JoinForm.svelte';
  import MapPicture from '$lib/common/rooms/MapPicture.svelte';
  import { openRoom } from '$lib/common/rooms/paths.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import BotPicker from '../BotPicker.svelte';
  import { nextSearch } from '../queue.svelte.ts';
  import { TEAM_BATTLE } from '../rules.ts';
  import Versus from '../Versus.svelte';
  import OpenTables from './OpenTables.svelte';
  import QuickMatch from './QuickMatch.svelte';

  let searching = $state(nextSearch.wanted);
  nextSearch.wanted = false;

  const search = async () => (searching = await makeWayForRace());

  const online = $derived(friends.view?.friends.filter(({ online }) => online));
</script>

<Page title={t.home.together} art="race" scene="samarkand" width="52rem">
  <Panel tone="night">
    <div class="hero centered">
      <Versus />
      <div class="stack" style:--gap="0.6rem">
        <p>{t.race.pitch}</p>
        <Button size="large" icon="swords" onclick={search}>{t.race.quick}</Button>
        <small class="muted">
          {#if session.account}
            {t.race.rated}
          {:else}
            {t.race.unrated} <a href={returningTo('/sign-up', page.url)}>{t.race.getRating}</a>
          {/if}
        </small>
      </div>
    </div>
  </Panel>
  <div class="ways">
    <Panel title={t.race.teamBattle} tone="night">
      <div class="stack centered" style:--gap="0.6rem">
        <div class="cluster">
          <TeamEmblem team={0} size={52} />
          <MapPicture map={TEAM_BATTLE.map} --size="68px" />
          <TeamEmblem team={1} size={52} />
        </div>
        <p>{t.race.presetNotes.battle}</p>
        <Button icon="swords" onclick={() => openRoom('regular', TEAM_BATTLE)}>
          {t.race.battleBots}
        </Button>
        <Button variant="secondary" icon="plus" onclick={() => openRoom(undefined, TEAM_BATTLE)}>
          {t.race.battleFriends}
        </Button>
      </div>
    </Panel>
    <Panel title={t.race.withFriends}>
      <div class="stack">
        <Button icon="plus" onclick={() => openRoom()}>{t.race.create}</Button>
        <JoinForm />
        <Button variant="secondary" icon="crown" href="/party">{t.race.party}</Button>
        <Button variant="secondary" icon="user" href="/friends">{t.race.friends}</Button>
      </div>
    </Panel>
    {#if session.account}<div class="online">
        {#if online}
          <Panel title={t.race.friendsOnline}>
            {#if online.length > 0}
              <FriendList list={online} />
            {:else}
              <div class="cluster">
                <p class="muted">{t.race.nobodyOnline}</p>
                <Button variant="secondary" size="small" icon="search" href="/friends">
                  {t.race.findFriends}
                </Button>
              </div>
            {/if}
          </Panel>
        {/if}
      </div>{/if}
    <OpenTables />
    <Panel title={t.race.bots}><BotPicker onpick={openRoom} /></Panel>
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
  .hero p {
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
