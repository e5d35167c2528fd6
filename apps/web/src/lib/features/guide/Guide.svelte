<script lang="ts">
  import {
    COMBO_WINDOW_MS,
    HAZARDS,
    HOURGLASS_MS,
    LINK_POINTS,
    PROPS,
    RULEBOOKS,
  } from '@raiders/engine';
  import { propArt } from '$lib/board/tiles.ts';
  import TileLesson from '$lib/common/expedition/TileLesson.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import BattleLesson from '$lib/play/rivals/battle/BattleLesson.svelte';
  import LinkExample from './LinkExample.svelte';
  import ShiftDemo from './ShiftDemo.svelte';

  /** Each has two rubies, gem 1, which its caption is about. */
  const FIGURES = [
    ['straight', '2 3 5 6 \n 1 . . 1 \n 6 5 2 3'],
    ['oneTurn', '1 . . 2 \n 3 5 . 6 \n 2 6 1 3'],
    ['twoTurns', '1 . 3 2 \n 5 . 6 3 \n 2 . . 1'],
    ['ring', '1 3 5 1 \n 2 6 2 3 \n 5 3 6 5'],
    ['blocked', '2 3 5 6 \n 1 . # 1 \n 6 5 2 3'],
    ['thirdTurn', '2 3 6 5 \n 1 . 3 1 \n 5 . . .'],
  ] as const;
  const WAYS = ['duel', 'race', 'party', 'daily', 'club', 'sprint'] as const;
  const MULTIPLIERS = Array.from({ length: RULEBOOKS[1].topMultiplier }, (_, index) => index + 1);

  const uses = $derived(t.play.propUses);
  const journey = $derived.by(() => {
    const { soldier, lantern, flash, guardian, relic, crown } = t.guide.journey;
    return [
      ['tiles/soldier', ...soldier],
      ['goals/lantern', ...lantern],
      ['goals/flash', ...flash],
      ['guardians/samarkand', guardian, t.quest.hits],
      ['relic-xian', relic, `${t.quest.charging} ${t.quest.free}`],
      ['crown', ...crown],
    ];
  });
  const keys = $derived([
    { does: t.guide.keys.move, caps: ['←', '↑', '↓', '→'] },
    { does: t.guide.keys.pick, caps: ['Enter', t.guide.keys.space] },
    { does: t.guide.keys.drop, caps: ['Esc'] },
    { does: t.guide.keys.props, caps: PROPS.map((_, index) => String(index + 1)) },
    { does: t.guide.keys.relic, caps: ['R'] },
    { does: t.guide.keys.pause, caps: ['P'] },
    { does: t.guide.keys.undo, caps: ['U'] },
    { does: t.battle.keys.fire, caps: ['A', 'S'] },
    { does: t.battle.keys.aim, caps: ['D'] },
  ]);
</script>

<Page title={t.guide.title} art="scroll" width="42rem">
  <Panel title={t.guide.rule.title}>
    <div class="stack">
      <p>{t.guide.rule.text}</p>
      <div class="cards" style:--card="max(30%, 8rem)" style:gap="0.8rem">
        {#each FIGURES as [name, text] (name)}<LinkExample
            {text}
            caption={t.guide.rule[name]}
          />{/each}
      </div>
      <p>{t.guide.rule.deadEnd}</p>
    </div>
  </Panel>

  <Panel title={t.guide.score.title} tone="night">
    <div class="stack">
      <p>{t.guide.score.link(LINK_POINTS)} {t.guide.score.combo(COMBO_WINDOW_MS / 1000)}</p>
      <ol class="ladder">
        {#each MULTIPLIERS as multiplier (multiplier)}
          <li style:--heat={multiplier}><b>×{multiplier}</b> +{multiplier * LINK_POINTS}</li>
        {/each}
      </ol>
      <p>{t.guide.score.bonus}</p>
    </div>
  </Panel>

  <Panel title={t.guide.props.title}>
    <ul class="cards" style:--card="15rem">
      {#each PROPS as prop (prop)}
        <li class="well">
          <img src={propArt(prop)} alt="" width="56" height="56" />
          <p>
            <b>{t.play.props[prop]}</b><br />
            {prop === 'hourglass' ? uses.hourglass(HOURGLASS_MS / 1000) : uses[prop]}
          </p>
        </li>
      {/each}
    </ul>
  </Panel>

  <Panel title={t.guide.shifts.title} tone="night">
    <div class="stack" style:--gap="0.6rem">
      <p>{t.guide.shifts.text}</p>
      <ShiftDemo />
    </div>
  </Panel>

  <Panel title={t.guide.journey.title}>
    <div class="stack">
      <p>{t.guide.journey.text}</p>
      <ul class="cards" style:--card="15rem">
        {#each journey as [art, name, text] (art)}
          <li class="well">
            <img src="/art/{art}.svg" alt="" width="56" height="56" />
            <p><b>{name}</b><br />{text}</p>
          </li>
        {/each}
      </ul>
      {#each HAZARDS as hazard (hazard)}<TileLesson {hazard} />{/each}
      <p><a href="/expedition"><b>{t.expedition.title}</b></a><br />{t.expedition.guide}</p>
    </div>
  </Panel>

  <Panel title={t.battle.title} tone="night">
    <div class="stack">
      <BattleLesson />
      <p>{t.battle.rules}</p>
    </div>
  </Panel>

  <Panel title={t.guide.ways.title}>
    <ul class="cards" style:--card="15rem">
      {#each WAYS as way (way)}
        <li class="well">
          <img
            src="/art/{way === 'club' ? 'charms/banner' : way}.svg"
            alt=""
            width="56"
            height="56"
          />
          <p><a href="/{way}"><b>{t.guide.ways[way].name}</b></a><br />{t.guide.ways[way].text}</p>
        </li>
      {/each}
    </ul>
  </Panel>

  <Panel title={t.guide.stars.title} tone="night">
    <div class="stack">
      <p>{t.guide.stars.text} {t.guide.stars.comfort}</p>
      <div class="cluster">
        <Button variant="secondary" size="small" icon="crown" href="/collection?tab=looks">
          {t.home.collection}
        </Button>
        <Button variant="secondary" size="small" icon="settings" href="/settings">
          {t.common.settings}
        </Button>
      </div>
    </div>
  </Panel>

  <Panel title={t.guide.offline.title} tone="night">
    <div class="stack">
      <p>{t.guide.offline.text}</p>
      <p>{isSecureContext ? t.guide.offline.later : t.guide.offline.plain}</p>
    </div>
  </Panel>

  <Panel title={t.guide.keys.title}>
    <dl class="stack" style:--gap="0.6rem">
      {#each keys as { does, caps } (does)}
        <div>
          <dt>{does}</dt>
          <dd>
            {#each caps as cap (cap)}<kbd>{cap}</kbd>{/each}
          </dd>
        </div>
      {/each}
    </dl>
  </Panel>

  <div class="cluster">
    <Button size="large" icon="play" href="/campaign">{t.guide.start}</Button>
  </div>
</Page>

<style>
  .cards li,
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
    height: calc(2.6em + var(--heat) * 0.8em);
    padding-top: 0.2rem;
    border-radius: 10px 10px 3px 3px;
    background: linear-gradient(#fff6, transparent) hsl(calc(56 - var(--heat) * 8) 100% 62%);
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
    font: 700 0.9rem var(--body);
    text-align: center;
  }
</style>
