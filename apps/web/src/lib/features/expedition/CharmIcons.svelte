<!-- @component The charms that are held, as pictures. -->
<script lang="ts">
  import type { Charm } from '@raiders/engine';
  import { countCharms } from '$lib/common/expedition/texts.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    charms: readonly Charm[];
    /** Shows only the newest that fit in one row. */
    brief?: boolean;
  }
  let { charms, brief = false }: Props = $props();
</script>

{#if charms.length > 0}
  <ul class={{ brief }} aria-label={t.expedition.held}>
    {#each countCharms([...charms].reverse()) as { charm, count } (charm)}
      {const name = $derived(t.expedition.charms[charm][0] + (count > 1 ? ` ×${count}` : ''))}
      <li>
        <img src="/art/charms/{charm}.svg" alt={name} title={name} draggable="false" />
        {#if count > 1}<b aria-hidden="true">{count}</b>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    --side: calc(2.2 * var(--snug));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
  }
  .brief {
    /* It shrinks before the prop buttons do. */
    flex: 0 1000 auto;
    min-width: var(--side);
    max-width: calc(9 * var(--side));
    height: var(--side);
    overflow: hidden;
  }
  li {
    position: relative;
  }
  li img {
    display: block;
    width: var(--side);
    height: var(--side);
    padding: 3px;
    border: 2px solid var(--gold-deep);
    border-radius: 50%;
    background: var(--parchment);
  }
  b {
    position: absolute;
    right: 0;
    bottom: 0;
    width: 1.3em;
    border-radius: 50%;
    background: var(--night);
    color: #fff;
    font-size: calc(0.7 * var(--snug));
    line-height: 1.3;
    text-align: center;
  }
</style>
