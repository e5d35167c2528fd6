<script lang="ts">
  import type { Figures } from '@raiders/engine';
  import type { Profile } from '@raiders/protocol';
  import { modeOf } from '$lib/common/games/modes.ts';
  import { briefStanding } from '$lib/common/games/standing.ts';
  import Button from '$lib/kit/Button.svelte';
  import { formatAgo } from '$lib/kit/dates.ts';
  import { formatNumber, formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import Notice from '$lib/kit/Notice.svelte';

  let { games }: { games: Profile['recent'] } = $props();

  function endingOf({ seats, result: { place, outcome, reward } }: Profile['recent'][number]) {
    if (reward.won !== undefined)
      return { text: t.profile[reward.won ? 'won' : 'lost'], good: reward.won };
    return seats > 1 && place !== null
      ? { text: t.profile.place(place, seats), good: place === 1 }
      : { text: t.play.outcomes[outcome], good: outcome === 'cleared' };
  }

  const figureOf = ({ outcome, timeMs, score }: Figures, isTimed = false, bonus = 0) =>
    isTimed && outcome === 'cleared' ? formatTime(timeMs) : formatNumber(score.total + bonus);
  const FIRST_SHOWN = 5;
  let showsAll = $state(false);

  const rows = $derived(
    games
      .slice(0, showsAll ? undefined : FIRST_SHOWN)
      .map((game) => ({ game, mode: modeOf(game.setup), ...endingOf(game) })),
  );
</script>

{#if games.length === 0}
  <Notice art="scroll" text={t.profile.noGames} />
{:else}
  <ul class="rows" aria-label={t.profile.recent}>
    {#each rows as { game, mode, text, good } (game.runId)}
      {const { reward, counted } = $derived(game.result)}
      <li>
        <a class="row" href="/replay/{game.runId}">
          <img src="/art/{mode.art}.svg" alt="" width="40" height="40" />
          <div>
            <strong>{mode.label}</strong>
            <small class="muted">
              <span class={{ good }}>{text}</span> · {formatAgo(game.at)}
              {#if reward.unranked}· {briefStanding(reward.unranked)}{:else if counted}· {t.standing.countsAs(
                  figureOf(counted, mode.isTimed),
                )}{/if}
            </small>
          </div>
          <strong class={['score', { struck: reward.unranked === 'struck' }]}>
            {figureOf(game.result, mode.isTimed, reward.bonus)}
          </strong>
          <Icon name="play" label={t.profile.watch} />
        </a>
      </li>
    {/each}
  </ul>
  {#if rows.length < games.length}
    <div class="cluster">
      <Button variant="quiet" size="small" onclick={() => (showsAll = true)}>
        {t.profile.more}
      </Button>
    </div>
  {/if}
{/if}

<style>
  a {
    line-height: 1.3;
  }

  a:hover {
    background: #fffcf3;
  }

  .cluster {
    margin-top: 0.5rem;
  }
  a div {
    display: grid;
    flex: 1;
  }

  .good {
    color: var(--good);
    font-weight: 700;
  }

  .score {
    color: var(--accent);
  }

  .struck {
    text-decoration: line-through;
  }
</style>
