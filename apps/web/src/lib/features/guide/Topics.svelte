<!-- @component Everything beyond the rule of linking, by topic. -->
<script lang="ts">
  import {
    COMBO_WINDOW_MS,
    HAZARDS,
    HOURGLASS_MS,
    LINK_POINTS,
    PROPS,
    RULEBOOKS,
  } from '@raiders/engine';
  import TileLesson from '$lib/common/expedition/TileLesson.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import BattleLesson from '$lib/play/rivals/battle/BattleLesson.svelte';
  import ShiftDemo from './ShiftDemo.svelte';
  import Topic from './Topic.svelte';

  /** A picture in `static/art`, a name, what it is, and perhaps its page. */
  type Entry = readonly [art: string, name: string, text: string, href?: string];

  const MULTIPLIERS = Array.from({ length: RULEBOOKS[1].topMultiplier }, (_, index) => index + 1);

  const { score, journey, tiles, ways, progress, keys } = $derived(t.guide);
  const uses = $derived({
    ...t.play.propUses,
    hourglass: t.play.propUses.hourglass(HOURGLASS_MS / 1000),
  });
  const shortcuts = $derived([
    { does: keys.move, caps: ['←', '↑', '↓', '→'] },
    { does: keys.pick, caps: ['Enter', keys.space] },
    { does: keys.drop, caps: ['Esc'] },
    { does: keys.props, caps: PROPS.map((_, index) => String(index + 1)) },
    { does: keys.relic, caps: ['R'] },
    { does: keys.pause, caps: ['P'] },
    { does: keys.undo, caps: ['U'] },
    { does: t.battle.keys.fire, caps: ['A', 'S'] },
    { does: t.battle.keys.aim, caps: ['D'] },
  ]);
</script>

{#snippet list(entries: Entry[])}
  <ul class="stack">
    {#each entries as [art, name, text, href] (art)}
      <li>
        <img src="/art/{art}.svg" alt="" width="48" height="48" />
        <p>
          {#if href}<a {href}><b>{name}</b></a>{:else}<b>{name}</b>{/if}<br />{text}
        </p>
      </li>
    {/each}
  </ul>
{/snippet}

<div class="rows">
  <Topic title={ways.together} art="friends">
    {@render list([
      ['duel', t.modes.duel, ways.duel, '/duel'],
      ['race', t.modes.race, ways.race, '/race'],
      ['charms/banner', t.modes.clubs, ways.club, '/club'],
      ['party', t.modes.party, ways.party, '/party'],
    ])}
  </Topic>

  <Topic title={ways.alone} art="daily">
    {@render list([
      ['daily', t.common.daily, ways.daily, '/daily'],
      ['trophy', t.modes.rated, ways.ranked, '/race'],
      ['sprint', t.common.sprint, ways.sprint, '/sprint'],
      ['expedition', t.home.expedition, ways.expedition, '/expedition'],
      ['compass', t.modes.slowLinks, ways.drill, '/practice'],
    ])}
  </Topic>

  <Topic title={journey.title} art="traveller">
    <p>{journey.text}</p>
    {@render list([
      ['guardians/samarkand', ...journey.guardian],
      ['relic-xian', ...journey.relic],
      ['star', ...journey.stars],
      ['crown', ...journey.crown],
    ])}
  </Topic>

  <Topic title={score.title} art="flame">
    <p>{score.link(LINK_POINTS)} {score.combo(COMBO_WINDOW_MS / 1000)}</p>
    <ol class="ladder">
      {#each MULTIPLIERS as multiplier (multiplier)}
        <li style:--intensity={multiplier}><b>×{multiplier}</b> +{multiplier * LINK_POINTS}</li>
      {/each}
    </ol>
    <p>{score.bonus}</p>
  </Topic>

  <Topic title={t.guide.props} art="bomb">
    {@render list(PROPS.map((prop) => [prop, t.play.props[prop], uses[prop]]))}
  </Topic>

  <Topic title={tiles.title} art="tiles/soldier">
    {@render list([
      ['tiles/soldier', ...tiles.soldier],
      ['goals/lantern', ...tiles.lantern],
      ['goals/flash', ...tiles.flash],
    ])}
    {#each HAZARDS as hazard (hazard)}<TileLesson {hazard} />{/each}
  </Topic>

  <Topic title={t.guide.shifts.title} art="shuffle">
    <p>{t.guide.shifts.text}</p>
    <ShiftDemo />
  </Topic>

  <Topic title={t.battle.title} art="sandstorm">
    <BattleLesson />
    <p>{t.battle.rules}</p>
  </Topic>

  <Topic title={progress.title} art="devices/phone">
    <p>{progress.account}</p>
    <p>{progress.devices}</p>
    <p>{isSecureContext ? progress.offline : progress.needsHttps}</p>
  </Topic>

  <Topic title={keys.title} art="devices/computer">
    <dl class="stack" style:--gap="0.6rem">
      {#each shortcuts as { does, caps } (does)}
        <div>
          <dt>{does}</dt>
          <dd>
            {#each caps as cap (cap)}<kbd>{cap}</kbd>{/each}
          </dd>
        </div>
      {/each}
    </dl>
  </Topic>
</div>

<style>
  ul li,
  dl div,
  dd {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    line-height: 1.3;
  }
  .ladder {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.3rem;
    font-size: var(--snug);
  }
  .ladder li {
    display: grid;
    flex: 0 1 4.5rem;
    align-content: flex-start;
    height: calc(2.6em + var(--intensity) * 0.8em);
    padding-top: 0.2rem;
    border-radius: 10px 10px 3px 3px;
    background: linear-gradient(#fff6, transparent) hsl(calc(56 - var(--intensity) * 8) 100% 62%);
    color: #3a1505;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
  .ladder b {
    font-size: 1.4em;
    font-style: italic;
  }
  dl div,
  dd {
    flex-wrap: wrap;
  }
  dt {
    flex: 1;
  }
  dd {
    gap: 0.25rem;
  }
  kbd {
    min-width: 1.9em;
    padding: 0.2em 0.45em;
    border: 1px solid var(--gold-deep);
    border-radius: 6px;
    background: #fffaf0;
    box-shadow: 0 2px 0 var(--gold-deep);
    color: var(--ink);
    font: 700 0.9rem var(--body);
    text-align: center;
  }
</style>
