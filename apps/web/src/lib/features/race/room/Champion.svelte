<!-- @component The champion of a series of several races, or the wins of those who left it. -->
<script lang="ts">
  import type { RoomView } from '@raiders/protocol';
  import { racerName } from '$lib/common/players/names.ts';
  import { teamOf } from '$lib/common/players/teams.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import type { LiveRoom } from './room.svelte.ts';

  let { room, view }: { room: LiveRoom; view: RoomView } = $props();

  const departed = $derived(view.departed ?? []);
  const champion = $derived(
    [...view.members, ...departed].find(({ id }) => id === view.championId),
  );
  const headline = $derived.by(() => {
    if (view.championTeam !== undefined) return t.race.champion(teamOf(view.championTeam).name);
    return (
      champion &&
      (champion === room.me ? t.race.youChampion : t.race.champion(racerName(champion.racer)))
    );
  });
</script>

{#if headline && view.settings.bestOf > 1}
  <p><img src="/art/trophy.svg" alt="" width="32" height="32" />{headline}</p>
{:else if view.settings.bestOf > 1}
  {#if view.settings.scoring === 'points' && view.round >= view.settings.bestOf}
    <small class="centered">{t.race.decider}</small>
  {/if}
  {#each departed as { id, racer, wins, points } (id)}
    <small class="muted centered">
      {t.race.keepsWins(
        racerName(racer),
        points === undefined ? t.race.wins(wins) : t.race.points(points),
      )}
    </small>
  {/each}
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    padding: 0.25rem 0.6rem;
    border: 2px solid var(--gold);
    border-radius: var(--radius);
    background: linear-gradient(var(--red), var(--red-deep));
    color: #fff;
    font: 700 1.1rem/1.2 var(--display);
    overflow-wrap: anywhere;
    animation: pop-in 0.5s var(--spring);
  }
</style>
