<!-- @component A quick match whose rival is on the way. If they never come, the search goes on. -->
<script lang="ts">
  import type { Place } from '@raiders/engine';
  import type { RoomView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import { nextSearch } from './queue.svelte.ts';
  import type { LiveRoom } from './room.svelte.ts';
  import Versus from './Versus.svelte';
  import { words } from './words.ts';

  let { room, view, place }: { room: LiveRoom; view: RoomView; place: Place } = $props();

  const t = $derived(words.t);
  const failed = $derived(view.lapsed?.why === 'no-show');

  function searchAgain() {
    toast(t.noShow);
    nextSearch.wanted = true;
    void room.leave('/race');
  }

  $effect(() => void (failed && untrack(searchAgain)));
</script>

<Page title={t.quick} scene={place} back="/race" width="23rem">
  <Panel tone="night">
    <div class="stack centered">
      <Versus seeking />
      <p role="status">{t.rivalFound}</p>
      <Button variant="quiet" onclick={() => room.leave()}>{i18n.t.common.cancel}</Button>
    </div>
  </Panel>
</Page>
