<!-- @component The end of the journey: the player opens the chest, and looks back on the way. -->
<script lang="ts">
  import { STAGES } from '@raiders/engine';
  import { formatDuration, type CampaignView } from '@raiders/protocol';
  import TopBar from '$lib/common/page/TopBar.svelte';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import Stats from '$lib/kit/Stats.svelte';
  import Title from '$lib/kit/Title.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import StarCount from '../StarCount.svelte';
  import Chest from './Chest.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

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

{#snippet stars()}<StarCount {campaign} />{/snippet}

<Title text={t.journey.treasure} />
<Backdrop scene="vault" dim={phase === 'open' ? 0.1 : 0.55} />
<div class="full-page">
  <TopBar back="/campaign" />
  <main class={phase}>
    <div class="stage">
      <h1 tabindex="-1" bind:this={heading}>
        {phase === 'open' ? t.chapters.places.vault.relic : t.story.cities.vault}
      </h1>
      <!-- Tapping the chest opens it too. Keyboards and screen readers use the button below. -->
      <div role="presentation" onclick={unlock}><Chest {phase} onunlocked={open} /></div>
    </div>
    {#if phase === 'open'}
      <div class="tale">
        <Panel title={t.home.treasure}>
          <div class="stack">
            {#each t.journey.ending as line, index (index)}
              <p class="line prose" style:--index={index}>{line}</p>
            {/each}
            <Stats
              box="all"
              stats={[
                [t.journey.totals.stars, stars],
                [t.journey.totals.score, formatNumber(total('bestScore'))],
                [t.journey.totals.time, formatDuration(total('bestTimeMs'))],
              ]}
            />
            <p class="crowns"><img src="/art/crown.svg" alt="" />{t.journey.crownsAwait}</p>
            <Button icon="map" href="/campaign">{t.journey.huntCrowns}</Button>
            <Button variant="secondary" icon="flag" href="/expedition">{t.journey.beyond}</Button>
            {#if session.account}
              <Button variant="secondary" href="/leaderboards">{t.home.leaderboards}</Button>
            {:else}
              <Button variant="secondary" href="/sign-up?next=/campaign">
                {t.common.keepProgress}
              </Button>
            {/if}
          </div>
        </Panel>
      </div>
    {:else}
      <div class="invitation stack">
        <div class="guardians" role="img" aria-label={t.journey.guardians}>
          {#each STAGES as { place }, index (place)}
            <img src="/art/guardians/{place}-fallen.svg" alt="" style:--index={index} />
          {/each}
        </div>
        <p>{t.chapters.places.vault.farewell}<br />{t.journey.sealed}</p>
        <Button size="large" onclick={unlock}>{t.journey.open}</Button>
      </div>
    {/if}
  </main>
</div>

<style>
  .full-page {
    contain: paint;
  }
  main {
    --size: min(72vw, 38vh);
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
  /* The Dragon stands in the middle, with three guardians on either side. */
  .guardians {
    display: flex;
    align-items: end;
  }
  .guardians img {
    flex: 1;
    width: 0;
    animation: pop-in 0.5s calc(var(--index) * 0.15s) var(--spring) backwards;
  }
  .guardians img:nth-child(n + 4) {
    order: 2;
  }
  .guardians img:last-child {
    flex: 2;
    order: 1;
  }
  .unlocking .invitation {
    opacity: 0;
    transition: opacity 0.3s;
  }
  .crowns {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    font-weight: 700;
  }
  .crowns img {
    width: 1.8rem;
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
