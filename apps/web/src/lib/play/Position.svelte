<!-- @component The player's place in a race, who is just ahead, and each overtaking. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { bell, block, run } from '$lib/sound/cues.ts';
  import { sound } from '$lib/sound/sound.svelte.ts';
  import type { Race } from './race.svelte.ts';
  import { words } from './rivals.ts';

  let { race }: { race: Race } = $props();

  const SHOWN_MS = 1800;

  const t = $derived(words.t);
  const index = $derived(race.order.indexOf(race.seat));
  /** Seats that are level share one. */
  const place = $derived.by(() => {
    const left = (seat: number) => race.seats[seat]?.pairsLeft;
    const level = race.order.findIndex((seat) => left(seat) === left(race.seat));
    return 1 + (left(race.seat) ? level : index);
  });
  const gap = $derived.by(() => {
    const other = race.order[index === 0 ? 1 : index - 1] ?? 0;
    const [mine = 0, theirs = 0] = [race.seat, other].map((seat) => race.seats[seat]?.pairsLeft);
    if (mine === theirs) return t.level(race.nameOf(other));
    return (mine < theirs ? t.ahead : t.behind)(race.nameOf(other), Math.abs(mine - theirs));
  });

  let news = $state.raw<{ up: boolean; text: string } | null>(null);
  let before = untrack(() => index);
  $effect(() => {
    if (index === before) return;
    const up = index < before;
    before = index;
    untrack(() => {
      // The first links only sort out the order of the seats.
      if (race.match.run?.game.links === 0) return;
      const name = race.nameOf(race.order[index + (up ? 1 : -1)] ?? 0);
      news = { up, text: up ? t.passed(name) : t.passedBy(name) };
      sound.perform(up ? run(bell, [12, 15], 0.07, 0.15, 0.1) : run(block, [5, 2], 0.08, 0, 0.12));
    });
  });
  $effect(() => {
    if (!news) return;
    const timer = setTimeout(() => (news = null), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<p class={{ up: news?.up, down: news?.up === false, first: place === 1 }} data-position>
  {#key place}<b>{t.ordinal(place)}</b>{/key}
  <span>{news?.text ?? gap}</span>
</p>
<span class="sr-only" aria-live="polite">{news ? `${news.text} ${t.ordinal(place)}` : ''}</span>

<style>
  p {
    display: flex;
    flex: 0 0 min(60%, 19em);
    align-items: center;
    gap: 0.35em;
    height: 1.5em;
    overflow: hidden;
    padding-right: 0.5em;
    border: 2px solid var(--gold-deep);
    border-radius: 1em;
    background: var(--night-deep);
    contain: strict;
    line-height: 1.3;
    white-space: nowrap;
  }
  b {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--night-light);
    color: #fff;
    font-weight: 900;
    animation: pop-in 0.3s var(--spring);
  }
  .first b {
    background: linear-gradient(var(--gold-light), var(--gold));
    color: var(--ink);
  }
  p span {
    overflow: hidden;
    font-size: 0.78em;
    font-weight: 700;
    text-overflow: ellipsis;
  }
  .up {
    border-color: var(--good);
    background: #14603d;
  }
  .down {
    border-color: var(--bad);
    background: var(--red-deep);
  }
  @media (orientation: landscape) and (max-height: 540px) {
    p {
      flex-basis: 2.7em;
      justify-content: center;
      padding: 0;
    }
    p span {
      display: none;
    }
  }
</style>
