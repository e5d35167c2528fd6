import type { Achievement, Award, Look } from '@raiders/protocol';
import { t } from '$lib/kit/i18n.svelte.ts';
import { toast } from '$lib/kit/overlays.svelte.ts';
import { sound } from '$lib/kit/sound/sound.svelte.ts';
import { badgeImage } from './badges.ts';

const MOST_NAMED = 2;

/** A newer server may grant what this build has no name for. */
export function announce(fresh: readonly Award[]): void {
  const news = fresh.flatMap(({ name }) => {
    if (name in t.collection.achievements) {
      const { title } = t.collection.achievements[name as Achievement];
      return { text: t.collection.achieved(title), picture: badgeImage(name as Achievement) };
    }
    return name in t.collection.looks
      ? { text: t.collection.opened(t.collection.looks[name as Look]), picture: '/art/star.svg' }
      : [];
  });
  if (news.length > 0) sound.play('notify');
  if (news.length > MOST_NAMED)
    toast(t.collection.many(news.length), 'news', '/art/collection.svg');
  else for (const { text, picture } of news) toast(text, 'news', picture);
}
