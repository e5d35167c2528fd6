<!-- @component The rules of the next race, at a glance. -->
<script lang="ts">
  import { RACE_DIMENSIONS } from '@raiders/engine';
  import type { RoomSettings } from '@raiders/protocol';
  import { shiftName } from './rules.ts';
  import { words } from './words.ts';

  let { settings }: { settings: RoomSettings } = $props();

  const t = $derived(words.t);
  const { rows, cols } = $derived(RACE_DIMENSIONS[settings.size]);
</script>

<ul class="cluster muted" style:--gap="0.25rem" aria-label={t.rules}>
  <li>{rows}×{cols}</li>
  {#if settings.shift !== 'still'}<li>{shiftName(settings.shift)}</li>{/if}
  <li>{settings.props ? t.withProps : t.noProps}</li>
  <li>{t.bestOf(settings.bestOf)}</li>
</ul>

<style>
  li {
    padding: 0.1rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    font-size: 0.8rem;
  }
</style>
