<!-- @component A team's banner, with its score, over its members. -->
<script lang="ts">
  import type { RoomView } from '@raiders/protocol';
  import type { Snippet } from 'svelte';
  import TeamEmblem from '$lib/common/players/TeamEmblem.svelte';
  import { teamOf } from '$lib/common/players/teams.ts';
  import SeriesScore from '../SeriesScore.svelte';

  interface Props {
    view: RoomView;
    team: number;
    /** Sits at the banner's end. */
    action: Snippet;
    children: Snippet;
  }
  let { view, team, action, children }: Props = $props();

  const { name, colour, deep } = $derived(teamOf(team));
  const score = $derived(view.teams?.[team]);
</script>

<div class="team" role="group" aria-label={name} style:--colour={colour} style:--deep={deep}>
  <div class="banner">
    <TeamEmblem {team} size={32} />
    <b>{name}</b>
    {#if score}<SeriesScore settings={view.settings} {score} />{/if}
    <span>{@render action()}</span>
  </div>
  {@render children()}
</div>

<style>
  .team {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.25rem 0.4rem 0.5rem;
    border: 2px solid var(--colour);
    border-radius: calc(var(--radius) + 4px);
    background: linear-gradient(#0f0a2866, var(--night)), var(--deep);
  }
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4rem;
    min-height: var(--touch);
  }
  b {
    font: 700 1em/1.2 var(--display);
  }
  span {
    margin-inline-start: auto;
  }
</style>
