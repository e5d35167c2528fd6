<script lang="ts">
  import Report from '$lib/admin/Report.svelte';
  import AddFriend from '$lib/friends/AddFriend.svelte';
  import ChallengeButton from '$lib/friends/ChallengeButton.svelte';
  import { friends } from '$lib/friends/friends.svelte.ts';
  import MoreActions from '$lib/friends/MoreActions.svelte';
  import { formatDate } from '$lib/i18n/format.ts';
  import { words as friendsWords } from '$lib/friends/words.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { Profile } from '@raiders/protocol';
  import { words } from './words.ts';

  let { profile }: { profile: Profile } = $props();

  const t = $derived(words.t);
  const { player, headToHead } = $derived(profile);
</script>

<div class="stack centered">
  <div>
    <Avatar {player} size={96} />
    <p class="muted">
      {profile.moderator ? `${t.moderator} · ` : ''}{t.joined(formatDate(profile.joinedAt))}
    </p>
  </div>
  {#if headToHead.wins + headToHead.losses > 0}
    <p class="well">
      {t.headToHead}
      <strong>{friendsWords.t.record(headToHead.wins, headToHead.losses)}</strong>
    </p>
  {/if}
  <div class="cluster">
    {#if profile.relation === 'self'}
      <Button variant="secondary" size="small" icon="user" href="/account">{t.edit}</Button>
      {#if profile.moderator}<Button variant="secondary" size="small" icon="flag" href="/admin">
          {t.moderate}
        </Button>{/if}
    {:else}
      <AddFriend {player} />
      {#if friends.relationTo(player) === 'friends'}<ChallengeButton name={player.name} />{/if}
      {#if session.account}<MoreActions {player} />{/if}
      <Report about={{ name: player.name }} />
    {/if}
  </div>
</div>

<style>
  .stack {
    gap: 0.8rem;
  }

  .muted {
    margin-top: 0.5rem;
  }

  strong {
    display: block;
    color: var(--accent);
    font-size: 1.25rem;
  }
</style>
