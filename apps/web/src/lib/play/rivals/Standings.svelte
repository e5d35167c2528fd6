<!-- @component Who won a settled match of several seats, and everyone's place. -->
<script lang="ts">
  import type { Battle, Figures, AttackRecord } from '@raiders/engine';
  import { formatDuration, type MatchView } from '@raiders/protocol';
  import type { Snippet } from 'svelte';
  import { briefStanding } from '$lib/common/games/standing.ts';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import Medal from '$lib/common/players/Medal.svelte';
  import { racerName } from '$lib/common/players/names.ts';
  import TeamEmblem from '$lib/common/players/TeamEmblem.svelte';
  import { teamOf } from '$lib/common/players/teams.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    view: MatchView;
    missedClearAt?: number;
    /** A further line about a seat, and a further button. */
    detail?: Snippet<[runId: string]>;
    action?: Snippet<[runId: string]>;
  }
  let { view, missedClearAt, detail, action }: Props = $props();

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
    if (!winner) return t.rivals.void;
    const { team } = winner.seat;
    if (team !== undefined && winners.every(({ seat }) => seat.team === team))
      return t.rivals.wins(teamOf(team).name);
    if (second) return t.rivals.deadHeat;
    return winner.mine ? t.rivals.youWin : t.rivals.wins(winner.name);
  });

  /** Races are close, so times have tenths. */
  const inTenths = (ms: number) => `${formatDuration(ms)}.${Math.floor(ms / 100) % 10}`;
  const summary = ({ outcome, timeMs, links }: Figures) =>
    `${t.play.outcomes[outcome]} · ` +
    (outcome === 'cleared' ? inTenths(timeMs) : t.play.links(links));

  /** Why a player who cleared sooner than a rival, or in time, is placed as if they had not. */
  const lateClearNote = $derived.by(() => {
    const own = view.seats[view.seat ?? -1]?.result;
    const clearedAt = own?.outcome === 'cleared' ? own.timeMs : missedClearAt;
    if (!own?.place || own.place === 1 || clearedAt === undefined) return null;
    const ahead = rows.filter(
      ({ place, seat }) => place < (own.place ?? 0) && seat.result?.outcome === 'cleared',
    );
    if (ahead.length === 0) return t.rivals.tooLate(inTenths(clearedAt));
    const slower = ahead.find(({ seat }) => (seat.result?.timeMs ?? 0) > clearedAt);
    return slower && t.rivals.reachedFirst(inTenths(clearedAt), slower.name);
  });

  function attacksOf({ sent, taken }: Battle): string {
    const count = (strikes: readonly AttackRecord[]) =>
      strikes.filter(({ attack, warded }) => attack !== 'amulet' && !warded).length;
    return t.rivals.attacks(count(sent), count(taken));
  }
</script>

<div class="stack" style:--gap="0.5rem">
  {#if winners.length > 0 && rows.length <= 3}
    <div class="podium">
      {#each winners as { seat } (seat.runId)}<Avatar racer={seat.racer} size={64} />{/each}
      <img src="/art/trophy.svg" alt="" width="64" height="64" />
    </div>
  {/if}
  <p class={['headline centered', { void: winners.length === 0 }]}>{headline}</p>
  <ol class="rows" aria-label={t.rivals.standings}>
    {#each rows as { seat, name, mine, place }, index (seat.runId)}
      <li
        class={['row', { mine }]}
        style:animation-delay="{index * 90}ms"
        style:--team={seat.team === undefined ? null : teamOf(seat.team).colour}
      >
        {#if place > 0}<Medal {place} />{/if}
        {#if seat.team !== undefined}<TeamEmblem team={seat.team} size={28} named />{/if}
        <div class="who">
          <b>{name}{mine ? ` · ${t.common.you}` : ''}</b>
          {#if seat.result}<small class="muted">{summary(seat.result)}</small>{/if}
          {#if seat.result?.reward.unranked}<small class="muted">
              {briefStanding(seat.result.reward.unranked)}
            </small>{/if}
          {#if seat.result?.counted && summary(seat.result.counted) !== summary(seat.result)}<small
              class="muted"
            >
              {t.standing.countsAs(summary(seat.result.counted))}
            </small>{/if}
          {#if seat.spared}<small class="muted">{t.rivals.headStart(seat.spared)}</small>{/if}
          {#if seat.progress.battle}<small class="muted">
              {attacksOf(seat.progress.battle)}
            </small>{/if}
          {@render detail?.(seat.runId)}
        </div>
        {@render action?.(seat.runId)}
        {#if seat.result?.links}
          <Button
            variant="quiet"
            size="small"
            icon="play"
            href="/replay/{seat.runId}"
            label={t.rivals.replayOf(name)}
          />
        {/if}
      </li>
    {/each}
  </ol>
  {#if lateClearNote}<p class="muted centered">{lateClearNote}</p>{/if}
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
    min-height: 54px;
    background-image: linear-gradient(90deg, var(--team, #0000) 6px, #0000 0);
    animation: pop-in 0.3s backwards;
  }
  .mine {
    box-shadow: inset 0 0 0 2px var(--gold-deep);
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
