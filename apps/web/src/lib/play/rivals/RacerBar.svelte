<!-- @component One racer's name and how much of the board they have cleared. -->
<script lang="ts">
  import type { SeatProgress } from '@raiders/engine';
  import type { MatchView } from '@raiders/protocol';
  import { propArt } from '$lib/board/tiles.ts';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { looksOf, racerName } from '$lib/common/players/names.ts';
  import TeamEmblem from '$lib/common/players/TeamEmblem.svelte';
  import { teamOf } from '$lib/common/players/teams.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { seatName } from './rivals.ts';

  interface Props {
    view: MatchView;
    seat: number;
    progress: SeatProgress;
    /** The ids of the players who are disconnected. */
    away?: readonly string[];
  }
  let { view, seat, progress, away = [] }: Props = $props();

  const { racer, team, spared = 0 } = $derived(view.seats[seat] as MatchView['seats'][number]);
  const { pairs } = $derived(view);
  const name = $derived(seatName(view, seat));
  const done = $derived(pairs - progress.pairsLeft);
  const mark = $derived.by(() => {
    const { outcomes } = t.play;
    if (progress.pairsLeft === 0) return { name: 'check', label: outcomes.cleared } as const;
    if (progress.resigned) return { name: 'flag', label: outcomes.resigned } as const;
    const gone = racer.kind === 'player' && away.includes(racer.player?.id ?? '');
    return gone ? ({ name: 'block', label: t.rivals.away } as const) : null;
  });
</script>

<div
  class={['racer', { mine: seat === view.seat }]}
  data-trail={looksOf(racer)?.trail}
  style:--bar={team === undefined ? null : teamOf(team).colour}
>
  <div class="line">
    <span class="face"><Avatar {racer} size={26} /></span>
    {#if team !== undefined}<TeamEmblem {team} size={15} named />{/if}
    {#if racer.kind === 'bot' && racer.number}
      <!-- Bots differ only by their number, so the number is never truncated. -->
      <span class="name fitted">{racerName({ ...racer, number: undefined })}</span>
      <span class="number">{racer.number}</span>
    {:else}
      <span class="name">{name}</span>
    {/if}
    {#if progress.battle?.wards}<img src={propArt('amulet')} alt={t.board.attacks.amulet} />{/if}
    {#if mark}
      <span class="mark {mark.name}" title={mark.label}><Icon {...mark} /></span>
    {:else}
      <span class="left" aria-hidden="true">{done}/{pairs}</span>
    {/if}
  </div>
  <div
    role="progressbar"
    aria-label={name}
    aria-valuemax={pairs}
    aria-valuenow={done}
    aria-valuetext={t.rivals.pairsLeft(progress.pairsLeft)}
  >
    <i style:scale="{done / pairs} 1"></i>
    {#if spared}<u style:width="{(100 * spared) / pairs}%" title={t.rivals.headStart(spared)}
      ></u>{/if}
  </div>
</div>

<style>
  .racer {
    --bar: var(--trail-halo, #ff8a7a);
  }
  .mine {
    --bar: var(--gold);
    color: var(--gold-light);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-size: 0.75em;
    font-weight: 700;
    line-height: 1.25;
    white-space: nowrap;
  }
  .face {
    display: none;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .fitted {
    flex: initial;
  }
  .number {
    flex: 1;
  }
  .left {
    /* Hidden in a bar under 90 px wide, where the name needs the room. */
    max-width: calc((100% - 90px) * 999);
    overflow: hidden;
    font-variant-numeric: tabular-nums;
  }
  img {
    width: 1.25em;
  }
  .mark {
    display: flex;
    color: var(--bad);
  }
  .check {
    color: var(--good);
  }
  u {
    position: absolute;
    inset: 0 auto 0 0;
    background: repeating-linear-gradient(120deg, #0f0a28aa 0 2px, #0000 2px 5px);
  }
  [role='progressbar'] {
    position: relative;
    height: 0.32em;
    overflow: hidden;
    border-radius: 1em;
    background: #ffffff2e;
  }
  i {
    display: block;
    height: 100%;
    background: var(--bar);
    transform-origin: left;
    transition: scale 0.25s;
    will-change: scale;
  }
  @media (orientation: landscape) and (min-height: 541px) {
    .line {
      margin-bottom: 0.25em;
      font-size: 0.85em;
    }
    .face {
      display: flex;
    }
  }
  @media (forced-colors: active) {
    [role='progressbar'] {
      outline: 1px solid;
    }
    i {
      background: Highlight;
    }
  }
</style>
