<!-- @component Narrows a leaderboard to the player's friends, or to one of their clubs. -->
<script lang="ts">
  import type { ClubSummary } from '@raiders/protocol';
  import type { Query } from '$lib/common/leaderboards/leaders.ts';
  import { shownName } from '$lib/common/players/names.ts';
  import Choice from '$lib/kit/Choice.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { query, onchange }: { query: Query; onchange: (change: Partial<Query>) => void } = $props();

  let clubs = $state.raw<ClubSummary[]>([]);
  const playerId = $derived(session.player?.id);
  $effect(() => {
    // If this fails, so does the ranking, which says why.
    if (playerId)
      api('GET /api/clubs').then(
        (answer) => (clubs = answer.clubs),
        () => {},
      );
  });

  const club = $derived(query.club ?? clubs[0]?.code);
  const options = $derived(
    [
      { value: 'everyone' as const, label: t.leaderboards.everyone },
      (session.account || query.among === 'friends') && {
        value: 'friends' as const,
        label: t.leaderboards.friends,
      },
      club !== undefined && { value: 'club' as const, label: t.club.one },
    ].filter((option) => !!option),
  );
</script>

{#if options.length > 1}
  <Choice
    label={t.leaderboards.among}
    hideLabel
    {options}
    value={query.club ? 'club' : query.among}
    onchange={(among) =>
      onchange(among === 'club' ? { among: 'everyone', club } : { among, club: undefined })}
  />
{/if}
{#if query.club && clubs.length > 1}
  <Choice
    label={t.club.mine}
    hideLabel
    options={clubs.map((one) => ({ value: one.code, label: shownName(one) }))}
    value={query.club}
    onchange={(club) => onchange({ club })}
  />
{/if}
