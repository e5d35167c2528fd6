<!-- @component The end of the journey: the player opens the chest, and looks back on the way. -->
<script lang="ts">
  import { formatDuration, formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { sound } from '$lib/sound/sound.svelte.ts';
  import Backdrop from '$lib/ui/Backdrop.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Title from '$lib/ui/Title.svelte';
  import TopBar from '$lib/ui/TopBar.svelte';
  import type { CampaignView } from '@raiders/protocol';
  import Chest from './Chest.svelte';
  import { CITIES } from './progress.ts';
  import Shelf from './Shelf.svelte';
  import StarCount from './StarCount.svelte';
  import { words } from './words.ts';

  let { campaign }: { campaign: CampaignView } = $props();

  const t = $derived(words.t);
  const story = $derived(i18n.t.story);
  let phase = $state<'sealed' | 'unlocking' | 'open'>('sealed');
  let heading = $state<HTMLElement>();

  const total = (figure: 'bestScore' | 'bestTimeMs') =>
    campaign.levels.reduce((sum, level) => sum + (level[figure] ?? 0), 0);

  function unlock() {
    if (phase === 'sealed') phase = 'unlocking';
  }

  function open() {
    phase = 'open';
    sound.play('treasure');
    heading?.focus({ preventScroll: true });
  }
</script>

<Title text={t.treasure} />
<Backdrop scene="vault" dim={phase === 'open' ? 0.1 : 0.55} />
<div class="full-page">
  <TopBar back="/campaign" />
  <main class={phase}>
    <div class="stage">
      <h1 tabindex="-1" bind:this={heading}>
        {phase === 'open' ? story.places.vault.relic : story.places.vault.name}
      </h1>
      <!-- A child taps the chest itself. The button below does the same for everyone else. -->
      <div role="presentation" onclick={unlock}><Chest {phase} onunlocked={open} /></div>
    </div>
    {#if phase === 'open'}
      <div class="tale">
        <Panel title={i18n.t.home.treasure}>
          <div class="stack">
            {#each t.ending as line, index (index)}
              <p class="line prose" style:--index={index}>{line}</p>
            {/each}
            <Shelf count={CITIES.length} />
            <dl class="well">
              <div>
                <dt>{t.totals.stars}</dt>
                <dd><StarCount {campaign} /></dd>
              </div>
              <div>
                <dt>{t.totals.score}</dt>
                <dd>{formatNumber(total('bestScore'))}</dd>
              </div>
              <div>
                <dt>{t.totals.time}</dt>
                <dd>{formatDuration(total('bestTimeMs'))}</dd>
              </div>
            </dl>
            <Button icon="flag" href="/expedition">{t.beyond}</Button>
            <Button variant="secondary" icon="map" href="/campaign">{t.moreStars}</Button>
            {#if session.account}
              <Button variant="secondary" href="/leaderboards">{i18n.t.home.leaderboards}</Button>
            {:else}
              <Button variant="secondary" href="/sign-up?next=/campaign">
                {i18n.t.common.keepProgress}
              </Button>
            {/if}
          </div>
        </Panel>
      </div>
    {:else}
      <div class="invitation stack">
        <p>{t.sealed}</p>
        <Button size="large" onclick={unlock}>{t.open}</Button>
      </div>
    {/if}
  </main>
</div>

<style>
  .full-page {
    contain: paint;
  }
  main {
    --size: min(80vw, 52vh);
    display: grid;
    grid-template-columns: minmax(0, 28rem);
    place-content: center;
    align-items: center;
    gap: 0.6rem 5vw;
    padding: 0 0.8rem 1rem;
    text-align: center;
  }
  .stage {
    display: grid;
    justify-content: center;
    justify-items: center;
  }
  h1 {
    z-index: 1;
    color: var(--gold-light);
    font-size: clamp(1.6rem, 6.5vmin, 3.4rem);
    text-shadow: var(--halo);
    outline: 0;
  }
  .invitation p {
    padding: 0.4rem 0.8rem;
    border-radius: var(--radius);
    background: #140e33d9;
    font: 1.1rem/1.3 var(--display);
    text-wrap: balance;
  }
  .unlocking .invitation {
    opacity: 0;
    transition: opacity 0.3s;
  }
  .tale {
    --gap: 0.7rem;
    animation: pop-in 0.5s 1s backwards;
  }
  .line {
    font: 1rem/1.3 var(--display);
    text-wrap: balance;
    animation: fade-in 0.8s calc(1.2s + var(--index) * 0.7s) backwards;
  }
  dl {
    display: flex;
    justify-content: space-around;
  }
  dt {
    color: var(--muted);
    font-size: 0.8rem;
  }
  dd {
    display: flex;
    justify-content: center;
    color: var(--accent);
    font-size: 1.15rem;
    font-weight: 700;
    line-height: 1.2;
  }
  @media (min-aspect-ratio: 6/5) {
    .open {
      --size: min(40vw, 62vh);
      grid-template-columns: auto minmax(0, 28rem);
    }
  }
  @media (min-aspect-ratio: 6/5) and (max-height: 520px) {
    main {
      --size: 64vh;
      grid-template-columns: auto minmax(0, 20rem);
    }
    .open .stage {
      align-self: start;
    }
  }
</style>
