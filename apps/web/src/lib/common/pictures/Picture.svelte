<!-- @component A button that shows a picture, to share, to save, or to press and hold in a chat app. -->
<script lang="ts">
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    /** Of the file, without its ending. */
    name: string;
    /** What the picture says. */
    text: string;
    hint: string;
    title?: string;
    size?: 'small';
    draw: () => Promise<Blob>;
  }

  let { name, text, hint, title = t.picture.title, size, draw }: Props = $props();

  let picture = $state.raw<{ files: [File]; url: string } | null>(null);

  async function open() {
    const file = new File([await draw()], `${name}.png`, { type: 'image/png' });
    picture = { files: [file], url: URL.createObjectURL(file) };
  }

  $effect(() => {
    const url = picture?.url;
    return () => url && URL.revokeObjectURL(url);
  });

  /* eslint-disable floor/functions -- where they are missing, the picture can still be saved */
  const canShare = (files: File[]) => navigator.canShare?.({ files });
  // It rejects when the player closes the sheet.
  const share = (files: File[]) => navigator.share({ files }).catch(() => {});
  /* eslint-enable floor/functions */
</script>

<Button variant="secondary" {size} icon="download" onclick={open}>{title}</Button>

{#if picture}
  {const { files, url } = $derived(picture)}
  <Dialog {title} onclose={() => (picture = null)}>
    <div class="stack centered">
      <img src={url} alt={text} />
      <p class="muted">{hint}</p>
      <div class="cluster">
        {#if canShare(files)}
          <Button icon="share" onclick={() => share(files)}>{t.common.share}</Button>
        {/if}
        <Button variant="secondary" icon="download" href={url} download={files[0].name}>
          {t.picture.save}
        </Button>
      </div>
    </div>
  </Dialog>
{/if}

<style>
  img {
    width: 100%;
    aspect-ratio: 1;
    border-radius: var(--radius);
  }
</style>
