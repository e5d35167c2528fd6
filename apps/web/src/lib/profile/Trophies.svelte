<script lang="ts">
  import { formatDay } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { formatTime } from '$lib/leaderboards/time.ts';
  import type { Profile } from '@raiders/protocol';
  import { words } from './words.ts';

  let { trophies }: { trophies: NonNullable<Profile['trophies']> } = $props();
</script>

<ul class="cluster">
  {#each trophies as { week, place, timeMs }, index (index)}
    <li class="well">
      <img src="/art/trophy.svg" alt="" width="56" height="56" data-place={place} />
      <b>{i18n.t.play.place(place)} · {formatTime(timeMs)}</b>
      <small class="muted">{words.t.weekOf(formatDay(week))}</small>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    justify-items: center;
    font-size: 0.875rem;
  }

  [data-place='2'] {
    filter: grayscale(1) brightness(1.1);
  }

  [data-place='3'] {
    filter: hue-rotate(-22deg) saturate(0.8) brightness(0.85);
  }
</style>
