<!-- @component The dialog at the end of a game played alone: its figures, and the ways onward. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    title: string;
    /** The main button. Without one, "Done" is. */
    next?: { text: string } & Pick<ComponentProps<typeof Button>, 'icon' | 'href' | 'onclick'>;
    /** Offers this run's replay. */
    runId?: string;
    ondone: () => unknown;
    children: Snippet;
  }

  let { title, next, runId, ondone, children }: Props = $props();
</script>

<Dialog {title} --width="25rem">
  <div class="stack centered">
    {@render children()}
    {#if next}
      <Button size="large" icon={next.icon} href={next.href} onclick={next.onclick} autofocus>
        {next.text}
      </Button>
      <div class="cluster">
        {#if runId}
          <Button variant="secondary" size="small" icon="eye" href="/replay/{runId}">
            {t.modes.replay}
          </Button>
        {/if}
        <Button variant="secondary" size="small" icon="check" onclick={ondone}>
          {t.modes.done}
        </Button>
      </div>
    {:else}
      <Button icon="check" onclick={ondone}>{t.modes.done}</Button>
    {/if}
  </div>
</Dialog>
