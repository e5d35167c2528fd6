<!-- @component How far an expedition came, and the way into another. -->
<script lang="ts">
  import { planOfBoard } from '@raiders/engine';
  import type { ExpeditionView } from '@raiders/protocol';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Figures from './Figures.svelte';
  import Satchel from './Satchel.svelte';
  import { words } from './words.ts';

  interface Props {
    expedition: ExpeditionView;
    isBest: boolean;
    /** Of its last board. */
    runId?: string;
    onagain: () => Promise<void>;
    onleave: () => void;
  }
  let { expedition, isBest, runId, onagain, onleave }: Props = $props();

  const t = $derived(words.t);
  const board = $derived(expedition.depth + 1);
</script>

<Dialog title={t.over} --width="24rem">
  <div class="stack centered">
    <div>
      <img src="/art/{isBest ? 'trophy' : 'expedition'}.svg" alt="" width="84" height="84" />
      <h3>{t.board(board)} · {i18n.t.story.places[planOfBoard(board).place].name}</h3>
      {#if isBest}<p class="news">{t.newBest}</p>{/if}
    </div>
    <Figures {expedition} />
    <Satchel charms={expedition.charms} />
    <Button size="large" icon="play" onclick={onagain} autofocus>{t.oneMore}</Button>
    <div class="cluster">
      {#if runId}<Button variant="secondary" size="small" icon="eye" href="/replay/{runId}">
          {t.replay}
        </Button>{/if}
      <Button variant="secondary" size="small" icon="check" onclick={onleave}>{t.done}</Button>
    </div>
  </div>
</Dialog>

<style>
  .news {
    color: var(--good);
    font-weight: 700;
    animation: pop-in 0.4s var(--spring);
  }
</style>
