<script lang="ts">
  import { formatDate, formatNumber } from '$lib/i18n/format.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { ACHIEVEMENTS, type Award } from '@raiders/protocol';
  import { badgeImage, GROUPS } from './badges.ts';
  import Meter from './Meter.svelte';
  import { words } from './words.ts';

  let { awards }: { awards: readonly Award[] } = $props();

  const t = $derived(words.t);
  const all = $derived(awards.filter(({ name }) => name in t.achievements));
  const count = $derived(all.filter(({ earnedAt }) => earnedAt).length);
</script>

<Meter text={t.earned(count, all.length)} value={count} max={all.length} />
{#each GROUPS as group (group)}
  <Panel title={t.groups[group]} tone="night" tight>
    <ul>
      {#each ACHIEVEMENTS[group] as name (name)}
        {const award = $derived(awards.find((one) => one.name === name))}
        {#if award}
          <li class={['well', { earned: award.earnedAt }]}>
            <img src={badgeImage(name)} alt="" />
            <div>
              <h3>{t.achievements[name].title}</h3>
              <p class="muted">{t.achievements[name].task(formatNumber(award.goal))}</p>
              {#if award.earnedAt}
                <p class="date">
                  <Icon name="check" label={t.done} />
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
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 0.5rem;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.7rem;
  }
  img {
    width: calc(4.5 * var(--snug));
    height: calc(4.5 * var(--snug));
    filter: grayscale(0.9) brightness(0.7);
  }
  .earned img {
    filter: drop-shadow(0 0 8px #f2c14e77);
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
