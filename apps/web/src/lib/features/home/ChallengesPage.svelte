<!-- @component The menu page for the daily board and the sprint. -->
<script lang="ts">
  import type { DailyView, SprintView } from '@raiders/protocol';
  import Page from '$lib/common/page/Page.svelte';
  import { formatNumber, formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let views = $state.raw<[DailyView, SprintView]>();

  // These only add notes to the two links, so a failure is ignored.
  $effect(() => {
    if (session.player)
      Promise.all([api('GET /api/daily'), api('GET /api/sprint')]).then(
        (both) => (views = both),
        () => {},
      );
  });

  const doors = $derived.by(() => {
    const [daily, sprint] = views ?? [];
    const result = daily?.ranked?.result;
    const today = result
      ? t.challenges.scored(formatNumber(result.score.total))
      : t.challenges.waiting;
    return [
      {
        mode: 'daily',
        colour: '#5446bd',
        notes: [daily && today, daily?.streak && t.challenges.streak(daily.streak)],
      },
      {
        mode: 'sprint',
        colour: '#14706e',
        notes: [sprint?.bestAverageMs && t.challenges.best(formatTime(sprint.bestAverageMs))],
      },
    ] as const;
  });
</script>

<Page title={t.home.challenges} art="sprint" scene="isfahan" width="32rem">
  {#each doors as { mode, colour, notes } (mode)}
    <a href="/{mode}" style:--colour={colour}>
      <img src="/art/{mode}.svg" alt="" />
      <div>
        <h2>{t.common[mode]}</h2>
        <p>{t.challenges[mode]}</p>
        <p class="notes">
          {#each notes.filter(Boolean) as note (note)}<b class="tag">{note}</b>{/each}
        </p>
      </div>
      <Icon name="forward" />
    </a>
  {/each}
</Page>

<style>
  a {
    display: flex;
    align-items: center;
    gap: calc(0.8 * var(--snug));
    min-height: 10rem;
    padding: 1rem calc(0.7 * var(--snug)) 1rem var(--snug);
    border: 3px solid var(--gold);
    border-radius: 20px;
    background:
      radial-gradient(circle at 4rem 50%, #fff4, transparent 5rem),
      linear-gradient(transparent 30%, #0f0a2899) var(--colour);
    box-shadow:
      inset 0 2px 0 #fff4,
      0 5px 0 #5d3609,
      var(--shadow);
    color: #fff;
    text-decoration: none;
    transition:
      translate 0.1s,
      filter 0.15s;
  }
  a:active {
    translate: 0 3px;
  }
  @media (hover: hover) {
    a:hover {
      filter: brightness(1.12);
    }
  }
  img {
    width: clamp(64px, 22vw, 104px);
  }
  div {
    flex: 1;
    min-width: 0;
  }
  h2 {
    margin-bottom: 0.2rem;
    color: var(--gold-light);
    text-shadow: 0 2px 0 #0007;
  }
  .notes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin-top: 0.4rem;
  }
  b {
    background: var(--night-deep);
    color: var(--gold);
    animation: fade-in 0.3s;
    border: 0;
  }
</style>
