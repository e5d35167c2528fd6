<!-- @component Where a member or a team stands in a series of several races. -->
<script lang="ts">
  import type { RoomSettings } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    settings: RoomSettings;
    score: { wins: number; points?: number };
  }
  let { settings, score }: Props = $props();
</script>

{#if settings.bestOf > 1 && settings.scoring === 'points'}
  <b>{t.race.points(score.points ?? 0)}</b>
{:else if settings.bestOf > 1}
  <span role="img" aria-label={t.race.wins(score.wins)}>
    {#each { length: Math.ceil(settings.bestOf / 2) }, win}
      <img class={{ open: win >= score.wins }} src="/art/star.svg" alt="" />
    {/each}
  </span>
{/if}

<style>
  b {
    color: var(--accent);
    font-size: 0.85em;
    line-height: 18px;
    white-space: nowrap;
  }
  span {
    display: flex;
  }
  img {
    width: 18px;
    height: 18px;
  }
  .open {
    filter: grayscale(1) brightness(0.7);
    opacity: 0.45;
  }
</style>
