<!-- @component
  Follows the player's news on every page. It sets the bell and an installed app's badge, and shows
  what cannot wait: a call to a race, a moderator's act, and a request for a new password.
-->
<script lang="ts">
  import { handleOf } from '@raiders/protocol';
  import { onDestroy } from 'svelte';
  import { page } from '$app/state';
  import { isLiveRace, isSanction, news } from '$lib/common/news/news.svelte.ts';
  import { inFloatingLayer } from '$lib/kit/overlays.svelte.ts';
  import { checkAwards } from '$lib/session/awards/check.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import ChallengeCard from './ChallengeCard.svelte';
  import ModeratorNotice from './ModeratorNotice.svelte';
  import PasswordNotice from './PasswordNotice.svelte';

  const here = $derived(page.url.pathname + page.url.search);

  $effect(() => {
    if (session.connection) return news.follow(session.connection);
  });

  function show(unread: number | null) {
    session.unread = unread;
    // eslint-disable-next-line floor/functions -- where it is missing, there is only the bell
    navigator.setAppBadge?.(unread ?? 0).catch(() => {});
  }
  $effect(() => void (news.items && show(news.items.length > 0 ? news.unread.length : null)));
  // A guest's level unmounts this too. That hides the bell, and leaves the app's badge as it is.
  onDestroy(() => (session.player ? (session.unread = null) : show(null)));

  // News is read by opening the page that it leads to.
  let isHidden = $state(document.hidden);
  $effect(() => {
    if (!isHidden)
      news.markRead(news.unread.filter((one) => one.href === here && !isSanction(one)));
  });

  // A week's trophy is the one award that no game's end announces.
  const hasTrophy = $derived(news.unread.some(({ kind }) => kind === 'trophy'));
  $effect(() => void (hasTrophy && checkAwards()));

  // A guest with several devices can be signed out by another, and should then be told why.
  const hasDevices = $derived(news.items?.some(({ kind }) => kind === 'new-device'));
  $effect(() => {
    if (hasDevices && session.player?.guest) session.remember(handleOf(session.player));
  });

  // One at a time, so that they never pile up over a board. Offline, none could be accepted.
  const challenge = $derived(
    session.status === 'online' && news.unread.find((one) => isLiveRace(one) && one.href !== here),
  );

  const sanctions = $derived(news.unread.filter(isSanction));
  const request = $derived(
    news.unread.find(
      ({ kind, detail, href }) => kind === 'new-password' && detail === 'asked' && href !== here,
    ),
  );
  /** A dialog would cover a game whose clock is running, so it waits for the next page. */
  let mayInterrupt = $state(false);
  $effect(() => {
    if (here && (sanctions.length > 0 || request))
      mayInterrupt = !document.querySelector('[role=grid]');
    else mayInterrupt = false;
  });
</script>

<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />

<!-- The outer element stays, so that Svelte still finds its place once the inner one has moved. -->
<div>
  <div role="log" {@attach inFloatingLayer}>
    {#if challenge}{#key challenge.href}<ChallengeCard {challenge} />{/key}{/if}
  </div>
</div>
{#if mayInterrupt && sanctions.length > 0}
  <ModeratorNotice {sanctions} />
{:else if mayInterrupt && request}
  <PasswordNotice item={request} />
{/if}
