<script lang="ts">
  import { page } from '$app/state';
  import { returningTo, type AccountPath } from '$lib/common/players/links.ts';

  let { links }: { links: [form: AccountPath, label: string][] } = $props();
</script>

<div class="cluster" data-sveltekit-replacestate>
  {#each links as [form, label] (form)}
    <a href={returningTo(form, page.url)}>{label}</a>
  {/each}
</div>

<style>
  div {
    gap: 0 1.2rem;
    margin: 0.8rem 0 -0.5rem;
  }

  a {
    font-weight: 600;
    line-height: var(--touch);
  }
</style>
