<!-- @component A game's goal and how near it is. Beside a desktop's board it stands upright. -->
<script lang="ts">
  import type { Game, Place } from '@raiders/engine';
  import { gemImage } from '$lib/board/gems/art.ts';
  import { PLACES } from '$lib/board/places.ts';
  import { tileName } from '$lib/board/tiles.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { describeProgress, goalArt, pairsOf, progressOf } from './goal.ts';
  import GuardianBar from './GuardianBar.svelte';

  /** It is `compact` where it shares its room. */
  let { game, place, compact }: { game: Game; place: Place; compact: boolean } = $props();

  const goal = $derived(game.rules.goal);
  const { left, full } = $derived(progressOf(game));
</script>

<section
  aria-label={t.quest.label}
  style:--largest-guardian={compact ? '3.9em' : undefined}
  style:--accent={PLACES[place].accent}
  style:--deep={PLACES[place].deep}
>
  {#if goal?.kind === 'guardian' && game.quest}
    <GuardianBar guardian={goal} quest={game.quest} />
  {:else if goal?.kind !== 'guardian'}
    <div class="bar">
      <img class="art" src={goalArt(goal)} alt="" />
      <p class="name">
        <small>{t.story.cities[place]}</small>{t.quest.goals[goal?.kind ?? 'clear']}
      </p>
      {#if goal?.kind === 'order'}
        <ul>
          {#each goal.gems as gem (gem)}
            {const pairs = $derived(pairsOf(game, gem))}
            <li class={{ done: pairs === 0 }}>
              <img src={gemImage(gem)} alt={t.quest.wanted(tileName(gem), pairs)} />
              {#key pairs}<b aria-hidden="true">{pairs || '✓'}</b>{/key}
            </li>
          {/each}
        </ul>
      {:else}
        <p class="progress">
          {describeProgress(game)}
          <span><i style:translate="{-100 * Math.min(1, left / full)}%"></i></span>
        </p>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    flex: 1 1 100%;
    min-width: 0;
    color: #fff;
    line-height: 1.1;
    forced-color-adjust: none;
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 0.45em;
    height: 2.5em;
    padding-inline: 0.3em 0.6em;
    border: 2px solid var(--accent);
    border-radius: 0.8em;
    background: var(--deep);
  }
  .art {
    width: 2.1em;
    height: 2.1em;
  }
  .name {
    flex: 1;
    font-size: 0.95em;
    font-weight: 800;
    white-space: nowrap;
  }
  small {
    display: block;
    color: var(--accent);
    font: 700 0.72em/1.2 var(--display);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .progress {
    flex: 0 1 9.5em;
    font-size: 0.82em;
    font-weight: 700;
    text-align: right;
    white-space: nowrap;
  }
  span {
    display: block;
    height: 0.55em;
    margin-top: 0.25em;
    overflow: hidden;
    border-radius: 1em;
    background: #ffffff26;
  }
  i {
    display: block;
    height: 100%;
    background: linear-gradient(#fff6, #fff0), var(--accent);
    transition: translate 0.3s;
  }
  ul,
  li {
    display: flex;
    align-items: center;
    gap: 0.1em;
  }
  ul {
    gap: 0.4em;
  }
  li img {
    width: 1.9em;
    height: 1.9em;
    border-radius: 0.35em;
    background: var(--parchment);
  }
  li b {
    width: 0.9em;
    text-align: center;
    animation: pop-in 0.3s var(--spring);
  }
  .done b {
    color: var(--good);
  }
  .done img {
    opacity: 0.45;
  }

  @media (orientation: landscape) {
    :global(.screen) .bar {
      flex-wrap: wrap;
      justify-content: center;
      height: auto;
      padding: 0.3em 0.4em 0.45em;
      row-gap: 0.2em;
    }
    :global(.screen) .name {
      font-size: 0.8em;
      white-space: normal;
    }
    :global(.screen) ul {
      flex-wrap: wrap;
      justify-content: center;
    }
    :global(.screen) .progress {
      flex-basis: 100%;
      text-align: center;
    }
  }
  @media (orientation: landscape) and (min-height: 541px) {
    :global(.screen) .bar {
      gap: 0.6em;
      padding: 1em;
      box-shadow: var(--shadow);
      text-align: center;
    }
    :global(.screen) .art {
      width: 6.5em;
      height: 6.5em;
    }
    :global(.screen) .name {
      flex-basis: 100%;
      font-size: 1.2em;
    }
  }
</style>
