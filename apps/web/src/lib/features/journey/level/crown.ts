import type { Crown } from '@raiders/engine';
import { formatDuration } from '@raiders/protocol';
import { formatNumber } from '$lib/kit/format.ts';
import { t } from '$lib/kit/i18n.svelte.ts';

export const describeCrown = ({ kind, target }: Crown): string =>
  t.journey.challenges[kind](
    kind === 'seconds' ? formatDuration(1000 * target) : formatNumber(target),
  );
