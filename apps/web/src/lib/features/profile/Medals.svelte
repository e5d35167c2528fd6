<!-- @component How many of each medal a player holds. A level or the sprint counts for its best. -->
<script lang="ts">
  import { medalOf, medalOfLevel, MEDALS, SPRINT_MEDALS } from '@raiders/engine';
  import type { Profile } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';

  let { profile }: { profile: Profile } = $props();

  const held = $derived([
    medalOf(SPRINT_MEDALS, profile.bestSprintMs),
    ...profile.levels.map(({ number, editionTimes }) => medalOfLevel(number, editionTimes)),
  ]);
</script>

{#if held.some(Boolean)}
  <Panel title={t.medals.title} tight>
    <ul aria-label={t.medals.title}>
      {#each MEDALS as medal (medal)}
        {const count = $derived(held.filter((one) => one === medal).length)}
        <li class={{ none: count === 0 }}>
          <img src="/art/medals/{medal}.svg" alt="" width="48" height="48" />
          <small class="muted">{t.medals.names[medal]}</small>
          <b>{count}</b>
        </li>
      {/each}
    </ul>
  </Panel>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  li {
    display: grid;
    justify-items: center;
    line-height: 1.2;
  }
  b {
    font-size: 1.2rem;
  }
  .none img {
    opacity: 0.4;
  }
</style>
