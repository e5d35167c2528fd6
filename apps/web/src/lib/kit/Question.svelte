<!-- @component Shows whatever `ask` is asking. The safe answer comes first, and has the focus. -->
<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { openQuestion } from './overlays.svelte.ts';

  const question = $derived(openQuestion());
  const refuse = () => question?.answer(false);

  beforeNavigate(refuse);
</script>

{#if question}
  <Dialog title={question.title} --width="22rem" onclose={refuse}>
    <div class="stack centered">
      {#each question.lines as line, index (index)}<p>{line}</p>{/each}
      <Button onclick={refuse}>{question.no}</Button>
      <Button variant="danger" onclick={() => question?.answer(true)}>{question.yes}</Button>
    </div>
  </Dialog>
{/if}
