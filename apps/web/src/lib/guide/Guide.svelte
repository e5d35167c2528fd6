<script lang="ts">
  import Lesson from '$lib/battle/Lesson.svelte';
  import { words as battle } from '$lib/battle/words.ts';
  import TileLesson from '$lib/expedition/Lesson.svelte';
  import { words as expedition } from '$lib/expedition/words.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { propArt } from '$lib/ui/art.ts';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import {
    comboMultiplier,
    COMBO_WINDOW_MS,
    HAZARDS,
    HOURGLASS_MS,
    LINK_POINTS,
    PROPS,
  } from '@raiders/engine';
  import Figure from './Figure.svelte';
  import { FIGURES } from './figures.ts';
  import ShiftDemo from './ShiftDemo.svelte';
  import { words } from './words.ts';

  const WAYS = ['race', 'party', 'daily', 'sprint'] as const;
  const MULTIPLIERS = Array.from({ length: comboMultiplier(Infinity) }, (_, index) => index + 1);

  const t = $derived(words.t);
  const uses = $derived(i18n.t.play.propUses);
  const keys = $derived([
    { does: t.keys.move, caps: ['←', '↑', '↓', '→'] },
    { does: t.keys.pick, caps: ['Enter', t.keys.space] },
    { does: t.keys.drop, caps: ['Esc'] },
    { does: t.keys.props, caps: PROPS.map((_, index) => String(index + 1)) },
    { does: t.keys.pause, caps: ['P'] },
    { does: t.keys.undo, caps: ['U'] },
    { does: battle.t.keys.fire, caps: ['A', 'S'] },
    { does: battle.t.keys.aim, caps: ['D'] },
  ]);
</script>

<Page title={t.title} art="scroll" width="42rem">
  <Panel title={t.rule.title}>
    <div class="stack">
      <p>{t.rule.text}</p>
      <div class="figures">
        {#each FIGURES as [name, text] (name)}<Figure {text} caption={t.rule[name]} />{/each}
      </div>
      <p>{t.rule.deadEnd}</p>
    </div>
  </Panel>

  <Panel title={t.score.title} tone="night">
    <div class="stack">
      <p>{t.score.link(LINK_POINTS)} {t.score.combo(COMBO_WINDOW_MS / 1000)}</p>
      <ol class="ladder">
        {#each MULTIPLIERS as multiplier (multiplier)}
          <li style:--heat={multiplier}><b>×{multiplier}</b> +{multiplier * LINK_POINTS}</li>
        {/each}
      </ol>
      <p>{t.score.bonus}</p>
    </div>
  </Panel>

  <Panel title={t.props.title}>
    <ul class="cards">
      {#each PROPS as prop (prop)}
        <li class="well">
          <img src={propArt(prop)} alt="" width="56" height="56" />
          <p>
            <b>{i18n.t.play.props[prop]}</b><br />
            {prop === 'hourglass' ? uses.hourglass(HOURGLASS_MS / 1000) : uses[prop]}
          </p>
        </li>
      {/each}
    </ul>
  </Panel>

  <Panel title={t.shifts.title} tone="night">
    <div class="stack" style:--gap="0.6rem">
      <p>{t.shifts.text}</p>
      <ShiftDemo />
    </div>
  </Panel>

  <Panel title={expedition.t.title}>
    <div class="stack">
      <p>{expedition.t.guide}</p>
      {#each HAZARDS as hazard (hazard)}<TileLesson {hazard} />{/each}
    </div>
  </Panel>

  <Panel title={battle.t.title} tone="night">
    <div class="stack">
      <Lesson />
      <p>{battle.t.rules}</p>
    </div>
  </Panel>

  <Panel title={t.ways.title}>
    <ul class="cards">
      {#each WAYS as way (way)}
        <li class="well">
          <img src="/art/{way}.svg" alt="" width="56" height="56" />
          <p><a href="/{way}"><b>{t.ways[way].name}</b></a><br />{t.ways[way].text}</p>
        </li>
      {/each}
    </ul>
  </Panel>

  <Panel title={t.stars.title} tone="night">
    <div class="stack">
      <p>{t.stars.text} {t.stars.comfort}</p>
      <div class="cluster">
        <Button variant="secondary" size="small" icon="crown" href="/collection?tab=looks">
          {i18n.t.home.collection}
        </Button>
        <Button variant="secondary" size="small" icon="settings" href="/settings">
          {i18n.t.common.settings}
        </Button>
      </div>
    </div>
  </Panel>

  <Panel title={t.offline.title} tone="night">
    <div class="stack">
      <p>{t.offline.text}</p>
      <p>{isSecureContext ? t.offline.later : t.offline.plain}</p>
    </div>
  </Panel>

  <Panel title={t.keys.title}>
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

  <div class="cluster"><Button size="large" icon="play" href="/campaign">{t.start}</Button></div>
</Page>

<style>
  .figures,
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(30%, 8rem, 100%), 1fr));
    gap: 0.8rem;
  }
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: 0.5rem;
  }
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
