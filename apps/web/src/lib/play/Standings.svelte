<!-- @component Who won a settled match of several seats, and everyone's place. -->
<script lang="ts">
  import { formatDuration } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { racerName } from '$lib/ui/racer.ts';
  import type { MatchView, RunResult } from '@raiders/protocol';

  let { view }: { view: MatchView } = $props();

  const t = $derived(i18n.t.play);
  const rows = $derived(
    view.seats
      .map((seat, index) => ({
        seat,
        name: racerName(seat.racer),
        mine: index === view.seat,
        place: seat.result?.place ?? 0,
      }))
      .sort((a, b) => a.place - b.place),
  );
  const winners = $derived(rows.filter(({ place }) => place === 1));
  const headline = $derived.by(() => {
    const [winner, second] = winners;
    if (!winner) return t.void;
    if (second) return t.deadHeat;
    return winner.mine ? t.youWin : t.wins(winner.name);
  });

  /** Races are close, so times have tenths. */
  const summary = ({ outcome, timeMs, links }: RunResult) =>
    `${t.outcomes[outcome]} · ` +
    (outcome === 'cleared'
      ? `${formatDuration(timeMs)}.${Math.floor(timeMs / 100) % 10}`
      : t.links(links));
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
      <li class={['well', { mine }]} style:animation-delay="{index * 90}ms">
        {#if place > 3}
          <span class="place" role="img" aria-label={t.place(place)}>{place}</span>
        {:else if place > 0}
          <img class="place" src="/art/medal-{place}.svg" alt={t.place(place)} />
        {/if}
        <div class="who">
          <b>{name}{mine ? ` · ${i18n.t.common.you}` : ''}</b>
          {#if seat.result}<small class="muted">{summary(seat.result)}</small>{/if}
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
