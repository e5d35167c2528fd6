<!-- @component A duel in one picture. -->
<script lang="ts">
  import { t } from '$lib/kit/i18n.svelte.ts';

  const ARTS = ['sprint', 'duel', 'trophy'];
</script>

<ol>
  {#each t.duel.steps as step, index (step)}
    <li><img src="/art/{ARTS[index]}.svg" alt="" width="56" height="56" />{step}</li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.25;
  }
  li {
    display: grid;
    align-content: flex-start;
    justify-items: center;
    gap: 0.3rem;
    text-wrap: balance;
  }
</style>
