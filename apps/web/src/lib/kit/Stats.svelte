<!-- @component A few labelled figures, side by side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Anything falsy is left out. */
    stats: readonly (readonly [label: string, value: string | number | Snippet] | false | null)[];
    /** In one sunken box, or in a box each. */
    box?: 'all' | 'each';
  }

  let { stats, box }: Props = $props();
</script>

<dl class={[box, { well: box === 'all' }]}>
  {#each stats.filter((stat) => !!stat) as [label, value] (label)}
    <div class={{ well: box === 'each' }}>
      <dt class="muted">{label}</dt>
      <dd translate="no">
        {#if typeof value === 'function'}{@render value()}{:else}{value}{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 0.2rem 0.5rem;
    text-align: center;
  }

  .all {
    padding: 0.35rem 0.2rem;
  }

  .each {
    gap: 0.5rem;
  }

  .each div {
    flex: 1 var(--least, 0);
    padding-inline: 0.3rem;
  }

  dt {
    font-size: 0.8rem;
  }

  dd {
    display: flex;
    align-items: center;
    justify-content: center;
    font: 700 1.25rem/1.25 var(--display);
    font-variant-numeric: lining-nums tabular-nums;
  }

  dl:not(.well, .each) dd {
    color: var(--accent);
    font-size: 1.45rem;
  }
</style>
