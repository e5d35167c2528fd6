<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { propArt } from '$lib/ui/art.ts';
  import { PROPS, type Bag } from '@raiders/engine';
  import { words } from './words.ts';

  let { bag }: { bag: Bag } = $props();
</script>

<ul aria-label={words.t.bag}>
  {#each PROPS as prop (prop)}
    {const name = $derived(i18n.t.play.props[prop])}
    <li title={name}>
      <img class={{ none: bag[prop] === 0 }} src={propArt(prop)} alt={name} />{bag[prop]}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
  }
  li {
    display: flex;
    align-items: center;
    font-weight: 700;
  }
  img {
    width: 1.9em;
    height: 1.9em;
  }
  .none {
    filter: grayscale(1);
    opacity: 0.55;
  }
</style>
