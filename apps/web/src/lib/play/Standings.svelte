<!-- @component Who won a settled match of several seats, and everyone's place. -->
<script lang="ts">
  import { formatDuration } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Emblem from '$lib/ui/Emblem.svelte';
  import { teamOf } from '$lib/ui/teams.ts';
  import { racerName } from '$lib/ui/racer.ts';
  import type { Battle, Strike } from '@raiders/engine';
  import type { MatchView, RunResult } from '@raiders/protocol';
  import { words } from './rivals.ts';

  let { view }: { view: MatchView } = $props();

  const t = $derived({ ...i18n.t.play, ...words.t });
  const rows = $derived(
    view.seats
      .map((seat, index) => ({
        seat,
        name: racerName(seat.racer),
        mine: index === view.seat,
        place: seat.result?.place ?? 0,
      }))
      .sort(
        (a, b) =>
          a.place - b.place ||
          (a.seat.team ?? 0) - (b.seat.team ?? 0) ||
          a.seat.progress.pairsLeft - b.seat.progress.pairsLeft,
      ),
  );
  const winners = $derived(rows.filter(({ place }) => place === 1));
  const headline = $derived.by(() => {
    const [winner, second] = winners;
    if (!winner) return t.void;
    const { team } = winner.seat;
    if (team !== undefined && winners.every(({ seat }) => seat.team === team))
      return t.wins(teamOf(team).name);
    if (second) return t.deadHeat;
    return winner.mine ? t.youWin : t.wins(winner.name);
  });

  /** Races are close, so times have tenths. */
  const summary = ({ outcome, timeMs, links }: RunResult) =>
    `${t.outcomes[outcome]} · ` +
    (outcome === 'cleared'
      ? `${formatDuration(timeMs)}.${Math.floor(timeMs / 100) % 10}`
      : t.links(links));

  function blows({ sent, taken }: Battle): string {
    const count = (strikes: readonly Strike[]) =>
      strikes.filter(({ attack, warded }) => attack !== 'amulet' && !warded).length;
    return t.blows(count(sent), count(taken));
  }
</script>

<div class="stack" style:--gap="0.5rem">
  {#if winners.length > 0}
    <div class="podium">
      {#each winners as { seat } (seat.runId)}<Avatar racer={seat.racer} size={64} />{/each}
      <img src="/art/trophy.svg" alt="" width="64" height="64" />
    </div>
  {/if}
  <p class={['headline centered', { void: winners.length === 0 }]}>{headline}</p>
  <ol class="stack" style:--gap="0.35rem" aria-label={t.standings}>
    {#each rows as { seat, name, mine, place }, index (seat.runId)}
      <li
        class={['well', { mine }]}
        style:animation-delay="{index * 90}ms"
        style:--team={seat.team === undefined ? null : teamOf(seat.team).colour}
      >
        {#if place > 3}
          <span class="place" role="img" aria-label={t.place(place)}>{place}</span>
        {:else if place > 0}
          <img class="place" src="/art/medal-{place}.svg" alt={t.place(place)} />
        {/if}
        {#if seat.team !== undefined}<Emblem team={seat.team} size={28} named />{/if}
        <div class="who">
          <b>{name}{mine ? ` · ${i18n.t.common.you}` : ''}</b>
          {#if seat.result}<small class="muted">{summary(seat.result)}</small>{/if}
          {#if seat.spared}<small class="muted">{t.headStart(seat.spared)}</small>{/if}
          {#if seat.progress.battle}<small class="muted">{blows(seat.progress.battle)}</small>{/if}
        </div>
        {#if seat.result?.links}
          <Button
            variant="quiet"
            size="small"
            icon="play"
            href="/replay/{seat.runId}"
            label={t.replayOf(name)}
          />
        {/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .podium {
    display: flex;
    justify-content: center;
    gap: 0.3rem;
    background: radial-gradient(closest-side, #f2c14e99, transparent);
    animation: pop-in 0.5s var(--spring);
  }
  .headline {
    color: var(--accent);
    font: 700 1.6rem/1.2 var(--display);
    overflow-wrap: anywhere;
  }
  .void {
    font-size: 1.1rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: calc(0.5 * var(--snug));
    min-height: 54px;
    padding: calc(0.3 * var(--snug)) calc(0.5 * var(--snug));
    background-image: linear-gradient(90deg, var(--team, #0000) 6px, #0000 0);
    animation: pop-in 0.3s backwards;
  }
  .mine {
    box-shadow: inset 0 0 0 2px var(--gold-deep);
  }
  .place {
    flex: none;
    width: 38px;
    font: 700 1.3rem var(--display);
    text-align: center;
  }
  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
  }
  @media (max-height: 540px) {
    .podium {
      display: none;
    }
  }
</style>
