// What a link says in a chat. The server puts these lines in a page's preview, and the browser
// offers them to paste.
import type { Language } from './constants.ts';
import { formatDuration } from './duration.ts';

/** A sentence in each language. */
export type Invitation = Readonly<Record<Language, string>>;

/** Dares the reader to play a board. `timeMs` is given if `name` has cleared it. */
export function dare(name: string, timeMs?: number, board: 'any' | 'daily' = 'any'): Invitation {
  const [en, zh] = board === 'daily' ? ['the daily board', '每日一局'] : ['it', '这一局'];
  if (timeMs === undefined)
    return {
      en: `${name} has had a go at ${en}. Your turn.`,
      zh: `${name} 玩过${zh}了，轮到你了。`,
    };
  const time = formatDuration(timeMs);
  return {
    en: `${name} cleared ${en} in ${time}. Your turn.`,
    zh: `${name} 用 ${time} 消完了${zh}，轮到你了。`,
  };
}

export const clubInvitation = (name: string): Invitation => ({
  en: `Join “${name}”: one board a day, and a champion every week.`,
  zh: `来加入「${name}」吧：每天一局连连看，每周决出一位冠军。`,
});
