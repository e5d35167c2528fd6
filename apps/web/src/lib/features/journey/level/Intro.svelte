<!-- @component What comes before a level. A city's first level tells its story and shows its idea. -->
<script lang="ts">
  import { HOURGLASS_MS, stageOf, type Level } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import type { Snippet } from 'svelte';
  import CityDemo from '$lib/board/demos/CityDemo.svelte';
  import { propArt } from '$lib/board/tiles.ts';
  import TopBar from '$lib/common/page/TopBar.svelte';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { relaxed } from '$lib/kit/settings.svelte.ts';
  import Switch from '$lib/kit/Switch.svelte';
  import Title from '$lib/kit/Title.svelte';
  import { starsAt } from '$lib/session/progress.ts';
  import Goals from './Goals.svelte';
  import Trail from './Trail.svelte';

  interface Props {
    level: Level;
    title: string;
    campaign: CampaignView;
    onplay: () => Promise<void>;
    /** The level's medals. */
    children: Snippet;
  }
  let { level, title, campaign, onplay, children }: Props = $props();

  const stage = $derived(stageOf(level));
  const chapter = $derived(t.story.places[stage.place]);
  const first = $derived(stage.levels[0] === level);
  const arriving = $derived(first && starsAt(campaign, level) === 0);
  const uses = $derived({
    ...t.play.propUses,
    hourglass: t.play.propUses.hourglass(HOURGLASS_MS / 1000),
  });
</script>

<Title text={title} />
<Backdrop scene={stage.place} />
<div class="full-page">
  <TopBar back="/campaign" />
  <main>
    <div class="story prose">
      <p class="chapter">{t.campaign.chapter(stage.number)}</p>
      <h1>{chapter.name}</h1>
      {#if first}
        {#each chapter.lines as line, index (index)}
          <p class="line" style:--index={index}>{line}</p>
        {/each}
      {:else}
        <Trail {stage} {level} {campaign} />
      {/if}
    </div>
    <div class="card">
      <Panel title={t.common.level(level.number)}>
        <div class="stack" style:--gap="clamp(0.35rem, 1.3vh, 0.8rem)">
          <h3 class={{ arriving }}>{t.story.titles[level.number]}</h3>
          {#if arriving}
            <CityDemo {stage} />
            {#if stage.prop}
              <p class="gift well">
                <img src={propArt(stage.prop)} alt="" />
                <span>
                  <b>{t.campaign.newProp(t.play.props[stage.prop])}</b>{uses[stage.prop]}
                </span>
              </p>
            {/if}
          {:else}
            <Goals {level} {campaign} />
            <!-- They load a moment later, and must not move the button. -->
            <div style:height="2.1rem">{@render children()}</div>
          {/if}
          <div class="go">
            <Button size="large" wide icon="play" onclick={onplay}>{t.campaign.play}</Button>
            <label><Switch bind:checked={relaxed.value} /> {t.campaign.relaxed}</label>
          </div>
        </div>
      </Panel>
    </div>
  </main>
</div>

<style>
  /* Keeps the top bar above the story's shadow. */
  .full-page > :global(header) {
    z-index: 1;
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    align-content: space-between;
    justify-content: center;
    gap: 0.5rem;
    padding: 0 calc(0.8 * var(--snug)) max(0.8rem, env(safe-area-inset-bottom));
    text-align: center;
  }
  .story {
    border-radius: 3rem;
    background: #0f0a2866;
    box-shadow: 0 0 2.5rem 2rem #0f0a2866;
    text-shadow: var(--halo);
  }
  .chapter {
    color: var(--gold);
    font: 700 0.85rem var(--display);
    letter-spacing: 0.25em;
    text-transform: uppercase;
  }
  h1 {
    margin-bottom: 0.1em;
    color: var(--gold-light);
    font-size: clamp(1.6 * var(--snug), 5.5vh, 4.5rem);
  }
  .line {
    margin-top: 0.25em;
    color: #fff;
    font: clamp(0.85rem, 2vh, 1.35rem) / 1.3 var(--display);
    text-wrap: balance;
    animation: fade-in 0.6s calc(var(--index) * 0.5s) backwards;
  }
  .card {
    animation: pop-in 0.3s var(--spring);
  }
  h3 {
    margin-top: -0.4rem;
    font-size: 1.35rem;
  }
  .gift {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    padding-block: 0.25rem;
    font-size: 0.85rem;
    line-height: 1.2;
    text-align: left;
  }
  .gift img {
    width: clamp(calc(2 * var(--snug)), 5.5vh, calc(3 * var(--snug)));
    aspect-ratio: 1;
  }
  .gift b {
    display: block;
    color: var(--accent);
  }
  .go {
    display: grid;
    gap: 0.5rem;
    margin-bottom: -1rem;
  }
  label {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    min-height: var(--touch);
    font-size: 0.9375rem;
    font-weight: 600;
    cursor: pointer;
  }

  @media (max-height: 700px) and (orientation: portrait) {
    .chapter,
    .arriving {
      display: none;
    }
  }
  @media (orientation: landscape) {
    .story {
      padding: 3vh 2vw;
      border-block: 2px solid var(--gold);
      border-radius: 20px;
      background: #140e33d9;
      box-shadow: var(--shadow);
    }
    main {
      grid-template-columns: minmax(0, 30rem) min(45vw, 27rem);
      place-content: center;
      align-items: center;
      gap: 3vw;
    }
  }
  @media (max-height: 480px) {
    .full-page {
      grid-template-columns: 1fr 1fr;
    }
    main {
      grid-area: 1 / 1 / 3 / 3;
      padding-block: 0.3rem;
    }
    .full-page > :global(header) {
      grid-area: 1 / 1;
    }
    .arriving {
      display: none;
    }
    .go {
      gap: 0.2rem;
    }
    .story {
      margin-top: 3.2rem;
    }
  }
</style>
