<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { t } from './i18n.svelte.ts';
  import { hostFloating } from './overlays.svelte.ts';
  import Panel from './Panel.svelte';

  interface Props {
    title: string;
    tone?: 'parchment' | 'night';
    /** Called on Escape, the close button or a tap outside. Without it, the player must choose. */
    onclose?: () => void;
    children: Snippet;
  }

  let { title, tone, onclose, children }: Props = $props();

  /** For this long, taps are taken as the second half of the double tap that opened the dialog. */
  const SETTLING_MS = 350;
  const openedAt = performance.now();

  function closeFromOutside({ target, currentTarget }: PointerEvent) {
    if (target === currentTarget && performance.now() - openedAt > SETTLING_MS) onclose?.();
  }

  function ignoreDoubleTap(event: MouseEvent) {
    if (event.detail < 2 || performance.now() - openedAt > SETTLING_MS) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    const release = hostFloating(dialog);
    return () => {
      release();
      // A dialog that is removed, rather than closed, does not hand the focus back.
      if (opener instanceof HTMLElement)
        queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }
</script>

<!-- @component Modal for as long as it is rendered: put it in an `{#if}`. Set `--width` to widen it. -->
<dialog
  aria-label={title}
  {@attach show}
  oncancel={(event) => onclose || event.preventDefault()}
  onclose={({ currentTarget }) => (onclose ? onclose() : currentTarget.showModal())}
  onpointerdown={closeFromOutside}
  onclickcapture={ignoreDoubleTap}
>
  <div class="card">
    <Panel {title} {tone}>{@render children()}</Panel>
    {#if onclose}
      <div class="close">
        <Button variant="danger" icon="close" label={t.common.close} onclick={onclose} />
      </div>
    {/if}
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: var(--snug);
    border: 0;
    background: none;
    overscroll-behavior: contain;
  }

  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  dialog::backdrop {
    background: #0b0724b8;
    animation: fade-in 0.2s;
  }

  .card {
    position: relative;
    width: min(100%, var(--width, 26rem));
    margin: auto;
    animation: pop-in 0.28s var(--spring);
  }

  @media (max-height: 420px) {
    dialog {
      padding-block: 0.25rem;
    }
  }

  .close {
    position: absolute;
    top: 0.3rem;
    right: calc(-0.6 * var(--snug));
  }
</style>
