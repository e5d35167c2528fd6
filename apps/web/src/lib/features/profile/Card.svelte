<script lang="ts">
  import { profilePath, type Profile } from '@raiders/protocol';
  import AddFriend from '$lib/common/friends/AddFriend.svelte';
  import ChallengeButton from '$lib/common/friends/ChallengeButton.svelte';
  import FriendMenu from '$lib/common/friends/FriendMenu.svelte';
  import { friends } from '$lib/common/friends/friends.svelte.ts';
  import Score from '$lib/common/friends/Score.svelte';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import ReportButton from '$lib/common/players/ReportButton.svelte';
  import TierEmblem from '$lib/common/ratings/TierEmblem.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { formatDate } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { profile }: { profile: Profile } = $props();

  const { player, headToHead } = $derived(profile);
</script>

<div class="stack centered">
  <div>
    <Avatar {player} size={96} />
    {#if profile.rating}
      <p><TierEmblem rating={profile.rating.value} /> <b>{profile.rating.value}</b></p>
    {/if}
    <p class="muted">
      {profile.moderator ? `${t.profile.moderator} · ` : ''}{t.profile.joined(
        formatDate(profile.joinedAt),
      )}
    </p>
  </div>
  {#if headToHead.wins + headToHead.losses > 0}
    <a class="well" href={profilePath(player.name, 'rivalry')}>
      <Score rival={player} {...headToHead} />
      {t.friends.rivalry}
    </a>
  {/if}
  {#if friends.relationTo(player) === 'friends'}<ChallengeButton friend={player} />{/if}
  <div class="cluster">
    {#if profile.relation === 'self'}
      <Button variant="secondary" size="small" icon="user" href="/account">{t.profile.edit}</Button>
      {#if profile.moderator}<Button variant="secondary" size="small" icon="flag" href="/admin">
          {t.profile.moderate}
        </Button>{/if}
    {:else}
      <AddFriend {player} />

      {#if session.account}<FriendMenu {player} />{/if}
      <ReportButton about={{ name: player.name }} />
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

  a {
    font-weight: 700;
    text-decoration: none;
  }
</style>
