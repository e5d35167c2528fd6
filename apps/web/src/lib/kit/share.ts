import { t } from './i18n.svelte.ts';
import { toast } from './overlays.svelte.ts';

/** Over plain http there is no clipboard API, and only this works. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  area.style.cssText = 'position:fixed;top:0;opacity:0';
  // Everything outside an open dialog is inert, and cannot be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(area);
  area.select();
  const copied = document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies, and says whether it worked. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return toast(t.common.copyFailed, 'error');
  }
  toast(t.common.copied);
}

/** Opens the device's share sheet, or copies where there is none. */
export async function shareText(text: string, url?: string): Promise<void> {
  try {
    // eslint-disable-next-line floor/functions -- where it is missing, the text is copied
    await navigator.share({ text, url });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!cancelled) await copyText(url ? `${text}\n${url}` : text);
  }
}
