import type { DeviceView } from '@raiders/protocol';
import { t } from '$lib/kit/i18n.svelte.ts';

/** A device or an app, as in "iPhone · Safari". Some of them go by another name in Chinese. */
export const deviceName = ({ name }: Pick<DeviceView, 'name'>): string =>
  name.replace(/\w+/g, (word) => t.returning.names[word] ?? word) || t.returning.unknownDevice;
