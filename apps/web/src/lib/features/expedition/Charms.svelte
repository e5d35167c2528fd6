<!-- @component The charms that are held, folded away until asked for. -->
<script lang="ts">
  import type { Expedition } from '@raiders/engine';
  import { countCharms, describeCharm } from '$lib/common/expedition/texts.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { expedition }: { expedition: Expedition } = $props();

  const { charms, relaxed } = $derived(expedition);
</script>

{#if charms.length > 0}
  <details class="well">
    <summary class="centered">{t.expedition.held} · {charms.length}</summary>
    <ul class="stack" style:--gap="0.5rem">
      {#each countCharms(charms) as { charm, count } (charm)}
        {const { name, does } = $derived(describeCharm(charm, relaxed))}
        <li>
          <img src="/art/charms/{charm}.svg" alt="" width="40" height="40" />
          <p><b>{name}{count > 1 ? ` ×${count}` : ''}</b><br />{does}</p>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  details {
    padding-block: 0;
  }
  ul {
    padding-bottom: 0.7rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font-size: 0.875rem;
    line-height: 1.25;
    text-align: start;
  }
  img {
    flex: none;
    padding: 3px;
    border-radius: 10px;
    background: var(--parchment);
  }
</style>
