<!-- @component The prop that a city introduces. -->
<script lang="ts">
  import { HOURGLASS_MS, type Prop } from '@raiders/engine';
  import { propArt } from '$lib/board/tiles.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Gift from './Gift.svelte';

  let { prop }: { prop: Prop } = $props();

  const uses = $derived(t.play.propUses);
</script>

<Gift
  art={propArt(prop)}
  name={t.campaign.newProp(t.play.props[prop])}
  text={prop === 'hourglass' ? uses.hourglass(HOURGLASS_MS / 1000) : uses[prop]}
/>
