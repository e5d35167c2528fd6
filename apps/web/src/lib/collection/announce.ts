import { sound } from '$lib/sound/sound.svelte.ts';
import { toast } from '$lib/ui/toast.svelte.ts';
import type { Achievement, Award, Look } from '@raiders/protocol';
import { badgeImage } from './badges.ts';
import { words } from './words.ts';

const MOST_NAMED = 2;

/** A newer server may grant what this build has no name for. */
export function announce(fresh: readonly Award[]): void {
  const { t } = words;
  const news = fresh.flatMap(({ name }) => {
    if (name in t.achievements) {
      const { title } = t.achievements[name as Achievement];
      return { text: t.achieved(title), picture: badgeImage(name as Achievement) };
    }
    return name in t.looks
      ? { text: t.opened(t.looks[name as Look]), picture: '/art/star.svg' }
      : [];
  });
  if (news.length > 0) sound.play('notify');
  if (news.length > MOST_NAMED) toast(t.many(news.length), 'news', '/art/collection.svg');
  else for (const { text, picture } of news) toast(text, 'news', picture);
}
