<script lang="ts">
  import { page } from '$app/state';
  import { friends } from '$lib/common/friends/friends.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import ChallengeCard from './ChallengeCard.svelte';

  $effect(() => {
    if (session.connection) return friends.follow(session.connection);
  });
  $effect(() => {
    session.friendRequests = friends.view?.incoming.length ?? 0;
    return () => (session.friendRequests = 0);
  });

  const challenges = $derived(
    friends.view?.challenges.filter(({ code }) => page.url.pathname !== `/race/${code}`) ?? [],
  );
</script>

<!-- @component Follows my friends, and shows their challenges without taking the focus. -->
<div role="log">
  <!-- One at a time, so that they never pile up over a board in play. -->
  <!-- Hidden while offline: none could be accepted, and the offline notice uses the same space. -->
  {#each session.status === 'online' ? challenges.slice(0, 1) : [] as challenge (challenge.code)}
    <ChallengeCard {challenge} />
  {/each}
</div>
