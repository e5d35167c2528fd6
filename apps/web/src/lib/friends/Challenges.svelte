<script lang="ts">
  import { page } from '$app/state';
  import { session } from '$lib/session/session.svelte.ts';
  import ChallengeCard from './ChallengeCard.svelte';
  import { friends } from './friends.svelte.ts';
  import { requests } from './requests.svelte.ts';

  $effect(() => {
    if (session.connection) return friends.follow(session.connection);
  });
  $effect(() => {
    requests.waiting = friends.view?.incoming.length ?? 0;
    return () => (requests.waiting = 0);
  });

  const challenges = $derived(
    friends.view?.challenges.filter(({ code }) => page.url.pathname !== `/race/${code}`) ?? [],
  );
</script>

<!-- @component Follows my friends, and shows their challenges without taking the focus. -->
<div role="log">
  <!-- One at a time, so that they never pile up over a board in play. -->
  <!-- Offline none can be accepted, and the notice that says so needs the place. -->
  {#each session.status === 'online' ? challenges.slice(0, 1) : [] as challenge (challenge.code)}
    <ChallengeCard {challenge} />
  {/each}
</div>
