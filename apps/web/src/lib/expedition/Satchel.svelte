<!-- @component The charms that are held, and any guardian, as one row of pictures that overlap when many. -->
<script lang="ts">
  import type { Charm, Place } from '@raiders/engine';
  import { countCharms } from './held.ts';
  import { words } from './words.ts';

  let { charms, guardian = null }: { charms: readonly Charm[]; guardian?: Place | null } = $props();

  const t = $derived(words.t);
</script>

{#if guardian}
  <img
    class="guardian"
    src="/art/guardians/{guardian}.svg"
    alt={t.guardians[guardian][0]}
    title={t.guardians[guardian][1]}
  />
{/if}
{#if charms.length > 0}
  <ul aria-label={t.held}>
    {#each countCharms(charms) as { charm, count } (charm)}
      {const name = $derived(t.charms[charm][0] + (count > 1 ? ` ×${count}` : ''))}
      <li><img src="/art/charms/{charm}.svg" alt={name} title={name} draggable="false" /></li>
    {/each}
  </ul>
{/if}

<style>
  .guardian {
    flex: none;
    width: 2.875em;
    height: 2.875em;
    filter: drop-shadow(0 0 6px #ff3b2f);
  }
  ul {
    --side: calc(2.2 * var(--snug));
    display: flex;
    /* It shrinks before the prop buttons do. */
    flex: 0 1000 auto;
    justify-content: center;
    min-width: var(--side);
    max-width: 100%;
  }
  li {
    flex: 0 1 auto;
    width: calc(var(--side) + 3px);
    min-width: 0;
  }
  li:last-child {
    flex: none;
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
</style>
