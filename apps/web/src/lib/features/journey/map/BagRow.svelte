<script lang="ts">
  import { PROPS, type Bag } from '@raiders/engine';
  import { propArt } from '$lib/board/tiles.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { bag }: { bag: Bag } = $props();
</script>

<ul aria-label={t.journey.bag}>
  {#each PROPS as prop (prop)}
    {const name = $derived(t.play.props[prop])}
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
