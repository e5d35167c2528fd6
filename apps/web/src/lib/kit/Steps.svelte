<!-- @component How something works, in three pictures. `arts` are files in `static/art`. -->
<script lang="ts">
  let { texts, arts }: { texts: readonly string[]; arts: readonly string[] } = $props();
</script>

<ol>
  {#each texts as text, index (text)}
    <li><img src="/art/{arts[index]}.svg" alt="" width="56" height="56" />{text}</li>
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
