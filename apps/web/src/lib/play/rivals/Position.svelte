<!-- @component The player's place in a race, who is just ahead, and each overtaking. -->
<script lang="ts">
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { bell, block, phrase } from '$lib/kit/sound/cues.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { temporary, watch } from '$lib/kit/timing.svelte.ts';
  import type { Race } from './race.svelte.ts';

  let { race }: { race: Race } = $props();

  const SHOWN_MS = 1800;

  const index = $derived(race.order.indexOf(race.seat));
  /** Players with the same progress share a place. */
  const place = $derived.by(() => {
    const left = (seat: number) => race.seats[seat]?.pairsLeft;
    const firstTied = race.order.findIndex((seat) => left(seat) === left(race.seat));
    return 1 + (left(race.seat) ? firstTied : index);
  });
  const gap = $derived.by(() => {
    const other = race.order[index === 0 ? 1 : index - 1] ?? 0;
    const [mine = 0, theirs = 0] = [race.seat, other].map((seat) => race.seats[seat]?.pairsLeft);
    if (mine === 0 && theirs === 0) return t.play.endings.cleared;
    if (mine === theirs) return t.rivals.level(race.nameOf(other));
    return (mine < theirs ? t.rivals.ahead : t.rivals.behind)(
      race.nameOf(other),
      Math.abs(mine - theirs),
    );
  });

  const news = temporary<{ up: boolean; text: string }>(SHOWN_MS);
  watch(
    () => index,
    (_, before) => {
      const up = index < before;

      // Say nothing before the player's first link, when the order is arbitrary.
      if (race.match.run?.game.links === 0) return;
      const name = race.nameOf(race.order[index + (up ? 1 : -1)] ?? 0);
      news.value = { up, text: up ? t.rivals.passed(name) : t.rivals.passedBy(name) };
      sound.perform(
        up ? phrase(bell, [12, 15], 0.07, 0.15, 0.1) : phrase(block, [5, 2], 0.08, 0, 0.12),
      );
    },
  );
</script>

<p class={{ up: news.value?.up, down: news.value?.up === false, first: place === 1 }} data-position>
  {#key place}<b>{t.rivals.ordinal(place)}</b>{/key}
  <span>{news.value?.text ?? gap}</span>
</p>
<span class="sr-only" aria-live="polite">
  {news.value ? `${news.value.text} ${t.rivals.ordinal(place)}` : ''}
</span>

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
