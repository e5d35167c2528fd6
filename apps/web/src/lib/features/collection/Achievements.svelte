<script lang="ts">
  import { ACHIEVEMENTS, type Award } from '@raiders/protocol';
  import { formatDate } from '$lib/kit/dates.ts';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import Meter from '$lib/kit/Meter.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { badgeImage, GROUPS } from '$lib/session/awards/badges.ts';

  let { awards }: { awards: readonly Award[] } = $props();

  const all = $derived(awards.filter(({ name }) => name in t.collection.achievements));
  const count = $derived(all.filter(({ earnedAt }) => earnedAt).length);
</script>

<Meter text={t.collection.earned(count, all.length)} value={count} max={all.length} />
{#each GROUPS as group (group)}
  <Panel title={t.collection.groups[group]} tone="night" tight>
    <ul class="cards" style:--card="18rem">
      {#each ACHIEVEMENTS[group] as name (name)}
        {const award = $derived(awards.find((one) => one.name === name))}
        {#if award}
          <li class={['row', { earned: award.earnedAt }]}>
            <img src={badgeImage(name)} alt="" />
            <div>
              <h3>{t.collection.achievements[name].title}</h3>
              <p class="muted">{t.collection.achievements[name].task(formatNumber(award.goal))}</p>
              {#if award.earnedAt}
                <p class="date">
                  <Icon name="check" label={t.collection.done} />
                  {formatDate(award.earnedAt)}
                </p>
              {:else}
                <Meter
                  slim
                  text="{formatNumber(award.progress)} / {formatNumber(award.goal)}"
                  value={award.progress}
                  max={award.goal}
                />
              {/if}
            </div>
          </li>
        {/if}
      {/each}
    </ul>
  </Panel>
{/each}

<style>
  li {
    padding: calc(0.6 * var(--snug)) calc(0.8 * var(--snug));
  }
  img {
    width: calc(4.5 * var(--snug));
    height: calc(4.5 * var(--snug));
    filter: grayscale(0.9) brightness(0.7);
  }
  .earned img {
    filter: drop-shadow(0 0 8px #f2c14e77);
  }
  div {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: 1.05rem;
  }
  .earned h3 {
    color: var(--accent);
  }
  p {
    margin-block: 0.1rem;
    font-size: 0.875rem;
    line-height: 1.3;
  }
  .date {
    color: var(--good);
    font-size: 0.8125rem;
    font-weight: 700;
  }
</style>
