<!-- @component The chosen map, which opens the thumbnails of all. -->
<script lang="ts">
  import { MAP_IDS } from '@raiders/engine';
  import type { RoomSettings } from '@raiders/protocol';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import MapPicture from './MapPicture.svelte';

  type Choice = RoomSettings['map'];
  let { value, onchange }: { value: Choice; onchange: (map: Choice) => void } = $props();

  let open = $state(false);

  function pick(map: Choice) {
    if (map !== value) onchange(map);
    open = false;
  }
</script>

<button class="chosen" aria-haspopup="dialog" onclick={() => (open = true)}>
  <MapPicture map={value} --size="52px" />
  <span><small class="muted">{t.race.map}</small> <b>{t.race.maps[value]}</b></span>
  <Icon name="forward" />
</button>

{#if open}
  <Dialog title={t.race.map} --width="34rem" onclose={() => (open = false)}>
    <div class="maps cards">
      {#each ['rectangle', 'random', ...MAP_IDS] as const as map (map)}
        <button aria-pressed={map === value} onclick={() => pick(map)}>
          <MapPicture {map} />
          {t.race.maps[map]}
        </button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .chosen {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    padding: 4px 0.6rem 4px 4px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
    box-shadow: inset 0 1px 4px #0003;
    line-height: 1.2;
    text-align: left;
  }
  span {
    display: grid;
    flex: 1;
  }
  .maps {
    gap: 0.2rem;
    --card: max(4rem, 22%);
  }
  .maps button {
    display: grid;
    align-content: flex-start;
    gap: 0.15rem;
    padding: 3px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: 0.75rem;
    font-weight: 700;
  }
  .maps button:hover {
    background: var(--well);
  }
  .maps [aria-pressed='true'],
  .maps [aria-pressed='true']:hover {
    background: var(--gilt);
    box-shadow: inset 0 0 0 1px #7d4a10;
  }
</style>
