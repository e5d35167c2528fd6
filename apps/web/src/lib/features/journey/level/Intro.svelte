<!-- @component What comes before a level. A city's first level tells its story. -->
<script lang="ts">
  import { stageOf } from '@raiders/engine';
  import type { CampaignView } from '@raiders/protocol';
  import Demo from '$lib/board/demos/Demo.svelte';
  import TopBar from '$lib/common/page/TopBar.svelte';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { relaxed } from '$lib/kit/settings.svelte.ts';
  import Switch from '$lib/kit/Switch.svelte';
  import Title from '$lib/kit/Title.svelte';
  import { starsAt } from '$lib/session/progress.ts';
  import type * as Details from './details.ts';
  import NewProp from './NewProp.svelte';

  interface Props {
    number: number;
    title: string;
    campaign: CampaignView;
    /** Missing for a newcomer's first game. */
    details?: typeof Details;
    onplay: () => Promise<void>;
  }
  let { number, title, campaign, details, onplay }: Props = $props();

  const stage = $derived(stageOf(number));
  const first = $derived(stage.levels[0] === number);
  const arriving = $derived(first && starsAt(campaign, number) === 0);
</script>

<Title text={title} />
<Backdrop scene={stage.place} />
<div class="full-page">
  <TopBar back="/campaign" />
  <main>
    <div class="story prose">
      <p class="chapter">{t.campaign.chapter(stage.number)}</p>
      <h1>{t.story.cities[stage.place]}</h1>
      {#if details && !arriving}
        <details.Trail {stage} level={number} {campaign} />
      {:else}
        {#each details?.linesOf(stage.place) ?? t.story.opening.lines as line, index (index)}
          <p class="line" style:--index={index}>{line}</p>
        {/each}
      {/if}
    </div>
    <div class="card">
      <Panel title={t.common.level(number)}>
        <div class="stack" style:--gap="clamp(0.35rem, 1.3vh, 0.8rem)">
          <h3 class={{ arriving }}>{details?.titleOf(number) ?? t.story.opening.title}</h3>
          {#if details}
            <details.Brief {number} {campaign} />
          {:else}
            <Demo />
            {#if stage.prop}<NewProp prop={stage.prop} />{/if}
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
    h3 {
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
