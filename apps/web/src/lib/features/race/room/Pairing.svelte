<!-- @component A ranked race whose rival is on the way. If they never come, the search goes on. -->
<script lang="ts">
  import type { Place } from '@raiders/engine';
  import type { RoomView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { nextSearch } from '../queue.svelte.ts';
  import Versus from '../Versus.svelte';
  import type { LiveRoom } from './room.svelte.ts';

  let { room, view, place }: { room: LiveRoom; view: RoomView; place: Place } = $props();

  const failed = $derived(view.lapsed?.why === 'no-show');

  function searchAgain() {
    toast(t.race.noShow);
    nextSearch.wanted = true;
    void room.leave('/race');
  }

  $effect(() => void (failed && untrack(searchAgain)));
</script>

<Page title={t.race.ranked} scene={place} back="/race" width="23rem">
  <Panel tone="night">
    <div class="stack centered">
      <Versus seeking />
      <p role="status">{t.race.rivalFound}</p>
      <Button variant="quiet" onclick={() => room.leave()}>{t.common.cancel}</Button>
    </div>
  </Panel>
</Page>
