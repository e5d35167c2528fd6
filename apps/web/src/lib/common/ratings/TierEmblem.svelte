<!-- @component The emblem of a rating's tier: a gem of its family, in a setting of its own. -->
<script lang="ts">
  import { tierOf } from '@raiders/engine';
  import { gemImage } from '$lib/board/gems/art.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { rating, size = 32 }: { rating: number; size?: number } = $props();

  const GEMS = [1, 7, 13, 19, 27, 32];
  const tier = $derived(tierOf(rating));
  const name = $derived(t.gems.families[tier]);
</script>

<span
  role="img"
  aria-label={name}
  title={name}
  style:font-size="{size}px"
  style:background-image="url(/art/tiers/{tier + 1}.svg)"
>
  <img src={gemImage(GEMS[tier] ?? 1)} alt="" />
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    background-size: contain;
    vertical-align: middle;
    forced-color-adjust: none;
  }
  img {
    width: 0.48em;
    height: 0.48em;
  }
</style>
