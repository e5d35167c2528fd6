import { t } from '$lib/kit/i18n.svelte.ts';
import { ask } from '$lib/kit/overlays.svelte.ts';

/** Asks a question whose other answer is "Cancel". */
export const askOrCancel = (
  { title, line, yes }: { title: string; line: string; yes: string },
  ...more: string[]
): Promise<boolean> => ask({ title, lines: [line, ...more], yes, no: t.common.cancel });
