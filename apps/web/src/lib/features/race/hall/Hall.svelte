<!-- @component The three ways to race: with friends, ranked, and practice. -->
<script lang="ts">
  import { tierOf } from '@raiders/engine';
  import type { Rating } from '@raiders/protocol';
  import { onDestroy } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { goto } from '$app/navigation';
  import ChallengeButton from '$lib/common/friends/ChallengeButton.svelte';
  import FriendList from '$lib/common/friends/FriendList.svelte';
  import { friends } from '$lib/common/friends/friends.svelte.ts';
  import { makeWayForRace } from '$lib/common/games/stakes.ts';
  import Door from '$lib/common/page/Door.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import TierEmblem from '$lib/common/ratings/TierEmblem.svelte';
  import JoinForm from '$lib/common/rooms/JoinForm.svelte';
  import { openRoom, rankedPath } from '$lib/common/rooms/paths.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import BotPicker from '../BotPicker.svelte';
  import { nextSearch } from '../queue.svelte.ts';
  import { TEAM_BATTLE } from '../rules.ts';
  import OpenTables from './OpenTables.svelte';
  import RankedSearch from './RankedSearch.svelte';

  let searching = $state(nextSearch.wanted);
  nextSearch.wanted = false;
  let isPractising = $state(false);

  /** Until it is known, or without a connection, the door shows no rating. */
  let rating = $state.raw<Rating | null>(null);
  const playerId = $derived(session.player?.id);
  $effect(() => {
    rating = null;
    if (playerId)
      api('GET /api/ranked').then(
        (ranked) => (rating = ranked.rating),
        () => {},
      );
  });

  let isHere = true;
  onDestroy(() => (isHere = false));

  async function search() {
    await session.ensurePlayer();
    const { open } = await api('GET /api/ranked');
    if (!isHere) return;
    if (open) await goto(rankedPath(open));
    else searching = await makeWayForRace();
  }

  const wide = new MediaQuery('min-width: 52rem');
  /** As many as leave the page on one screen. */
  const nearest = $derived(friends.byActivity.slice(0, wide.current ? 3 : 2));
</script>

{#snippet emblem()}<TierEmblem
    rating={rating?.value ?? 0}
    size={wide.current ? 84 : 52}
  />{/snippet}

<Page title={t.home.race} art="race" scene="samarkand" width="58rem">
  <div class="columns">
    <Panel title={t.race.withFriends} tight>
      <div class="stack" style:--gap="0.65rem">
        <Button size="large" icon="swords" href="/duel">{t.modes.duelAFriend}</Button>
        {#if nearest.length > 0}
          <FriendList list={nearest}>
            {#snippet children(friend)}<ChallengeButton
                {friend}
                variant="secondary"
                size="small"
              />{/snippet}
          </FriendList>
        {/if}
        <div class="ways">
          <Button variant="secondary" size="small" onclick={() => openRoom()}>
            {t.race.create}
          </Button>
          <Button variant="secondary" size="small" href="/party">{t.modes.party}</Button>
          <Button variant="secondary" size="small" href="/club">{t.modes.clubs}</Button>
          <Button variant="secondary" size="small" href="/friends">{t.friends.title}</Button>
        </div>
        <JoinForm />
      </div>
    </Panel>
    <div class="stack others">
      <Door
        title={t.race.ranked}
        note={rating ? `${rating.value} · ${t.gems.families[tierOf(rating.value)]}` : t.race.rated}
        art={rating ? emblem : 'trophy'}
        colour="#b92d35"
        onclick={search}
      />
      <OpenTables />
      <Door
        title={t.race.practice}
        note={t.race.practiceNote}
        art="bot"
        colour="#14706e"
        onclick={() => (isPractising = true)}
      />
    </div>
  </div>
</Page>

{#if searching}<RankedSearch onclose={() => (searching = false)} />{/if}
{#if isPractising}
  <Dialog title={t.race.practice} --width="22rem" onclose={() => (isPractising = false)}>
    <div class="stack" style:--gap="0.6rem">
      <Button variant="secondary" icon="search" href="/practice">{t.modes.slowLinks}</Button>
      <BotPicker onpick={openRoom} />
      <Button variant="secondary" icon="swords" onclick={() => openRoom('regular', TEAM_BATTLE)}>
        {t.race.battleBots}
      </Button>
    </div>
  </Dialog>
{/if}

<style>
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  .others {
    gap: 0.75rem;
  }
  @media (min-width: 52rem) {
    .others {
      align-self: stretch;
      margin-top: 1.25rem;
      gap: 1.1rem;
    }
  }
</style>
