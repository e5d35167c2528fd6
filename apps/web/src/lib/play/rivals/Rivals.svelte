<!-- @component Everyone's progress in a race: bars, with rivals' miniatures where there is room. In a battle, a tap on one aims at it. -->
<script lang="ts">
  import { areAllies, targetsOf } from '@raiders/engine';
  import type { MatchView } from '@raiders/protocol';
  import { MediaQuery } from 'svelte/reactivity';
  import Miniature from '$lib/board/Miniature.svelte';
  import { looksOf } from '$lib/common/players/names.ts';
  import { teamOf } from '$lib/common/players/teams.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Volleys from './battle/Volleys.svelte';
  import type { Race } from './race.svelte.ts';
  import RacerBar from './RacerBar.svelte';

  interface Props {
    race: Race;

    away?: readonly string[];
    turned: boolean;
  }
  let { race, away, turned }: Props = $props();
  const view = $derived(race.view as MatchView);

  const hasRoom = new MediaQuery('(orientation: landscape) and (min-height: 541px)');
  const isBattle = $derived(view.rules.attacks !== undefined);
  /** Sorted by team and not by progress, so that the tap targets do not move. */
  const seats = $derived(
    view.seats.map((one, seat) => ({ ...one, seat })).sort((a, b) => (a.team ?? 0) - (b.team ?? 0)),
  );
  const targets = $derived(
    race.seats[race.seat]?.battle?.held.length ? targetsOf(race.seats, race.seat, 'seal') : [],
  );
  const defaultTarget = $derived(targets.includes(race.aimed ?? -1) ? null : targets[0]);
</script>

<div class={['rivals', { battle: isBattle }]}>
  <ul aria-label={t.rivals.racers} style:--rivals={view.seats.length - 1}>
    {#each seats as { runId, racer, progress, team, seat } (runId)}
      <li
        data-seat={seat}
        class={{ usual: seat === defaultTarget }}
        style:--team={team === undefined ? null : teamOf(team).deep}
      >
        <RacerBar {view} {seat} progress={race.seats[seat] ?? progress} {away} />
        {#if hasRoom.current && seat !== view.seat && !view.rivals}
          <div class="miniature" data-face={looksOf(racer)?.face}>
            <Miniature
              shape={(race.match.state.progress[seat] ?? progress).shape}
              rows={view.rows}
              cols={view.cols}
              {turned}
            />
          </div>
        {/if}
        {#if isBattle && seat !== view.seat}
          {const label = $derived(
            areAllies(race.seats, race.seat, seat) ? t.battle.protect : t.battle.aim,
          )}
          <button
            aria-label={label(race.nameOf(seat))}
            aria-pressed={race.aimed === seat}
            onclick={() => (race.aimed = race.aimed === seat ? null : seat)}
          ></button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if isBattle}<Volleys {view} seats={race.seats} />{/if}
</div>

<style>
  .rivals {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3px;
  }
  li {
    position: relative;
    padding: 1px 5px 3px;
    border-radius: 7px;
    background: linear-gradient(#0f0a2866, #0f0a2899) var(--team, #0f0a28d0);
  }
  button {
    position: absolute;
    inset: -2px -1px;
    border: 2px solid transparent;
    border-radius: inherit;
    background: none;
    pointer-events: auto;
  }
  .usual button {
    border: 2px dashed #fff9;
  }
  li button[aria-pressed='true'] {
    border: 2px solid #fff;
    box-shadow: 0 0 8px 2px #ff5a4d;
  }
  @media (orientation: portrait) and (min-height: 720px) {
    li {
      padding-block: 3px 5px;
    }
    .battle li {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: center;
      min-height: 40px;
    }
  }
  @media (orientation: landscape) {
    ul {
      grid-auto-flow: row;
    }
  }
  @media (orientation: landscape) and (max-height: 540px) {
    ul {
      gap: 2px;
    }
    ul:has(li:nth-child(5)) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @media (orientation: landscape) and (min-height: 541px) {
    li {
      padding: 0.3em 0.5em 0.4em;
      border: 1px solid var(--gold-deep);
      border-radius: 0.7em;
    }
    .miniature {
      display: flex;
      height: min(8.5em, (100vh - 15.5em) / var(--rivals) - 3.3em);
      margin-top: 0.3em;
    }
  }
</style>
