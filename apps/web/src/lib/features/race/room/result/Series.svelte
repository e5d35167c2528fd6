<!-- @component The score of the series and the next race's head starts, in a line or two. -->
<script lang="ts">
  import type { RoomView } from '@raiders/protocol';
  import { racerName } from '$lib/common/players/names.ts';
  import TeamEmblem from '$lib/common/players/TeamEmblem.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import SeriesScore from '../SeriesScore.svelte';

  let { view }: { view: RoomView } = $props();

  const { settings } = $derived(view);
  const inSeries = $derived(settings.bestOf > 1);
  const teams = $derived(inSeries ? (view.teams ?? []) : []);
  const ownScores = $derived(inSeries && !view.teams);
  const members = $derived(view.members.filter(({ headStart }) => ownScores || headStart));
</script>

{#if teams.length + members.length > 0}
  <ul class="cluster" style:--gap="0.2rem">
    {#each teams as score, team (team)}
      <li><TeamEmblem {team} named /><SeriesScore {settings} {score} /></li>
    {/each}
    {#each members as member (member.id)}
      <li>
        <span class="ellipsis">{racerName(member.racer)}</span>
        {#if ownScores}<SeriesScore {settings} score={member} />{/if}
        {#if member.headStart}<b>{t.race.headStart(member.headStart)}</b>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    max-width: 100%;
    padding: 0.1rem 0.5rem;
    border-radius: 1rem;
    background: var(--well);
    font-size: 0.85rem;
  }
  span {
    max-width: 7.5em;
  }
  b {
    font-size: 0.85em;
  }
</style>
