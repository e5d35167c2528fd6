import { formatDuration, type NewsItem } from '@raiders/protocol';
import { t } from '$lib/kit/i18n.svelte.ts';
import { session } from '$lib/session/session.svelte.ts';
import { deviceName } from '../players/devices.ts';
import { shownName } from '../players/names.ts';

/** A piece of news as a sentence. */
export function describeNews({ kind, from, club, detail = '', timeMs }: NewsItem): string {
  const name = from ? shownName(from) : t.common.deletedPlayer;
  const clubName = shownName(club ?? { name: detail });
  switch (kind) {
    case 'turn':
      return timeMs ? t.news.turnAfter(name, formatDuration(timeMs)) : t.news.turn(name);
    case 'duel-result':
      return t.news.results[detail as keyof typeof t.news.results](name);
    case 'passed':
      return t.news.passed(name, whereOf(detail));
    case 'rename':
      return t.news.rename(
        shownName({ name: detail }),
        shownName({ name: session.player?.name ?? '' }),
      );
    case 'club-week':
    case 'club-race':
      // Most members of a club are guests, so the name is not marked as a guest's.
      return t.news[kind](clubName, from ? shownName({ name: from.name }) : name);
    case 'club-title':
    case 'club-owner':
    case 'club-removed':
    case 'club-closed':
      return t.news[kind](clubName);
    case 'rename-club':
      return t.news[kind](shownName({ name: detail }));
    case 'new-device':
      return t.news[kind](deviceName({ name: detail }));
    case 'new-password':
      return t.news.password[detail as keyof typeof t.news.password];
    default:
      return t.news[kind](name);
  }
}

function whereOf(leaderboard: string): string {
  const [kind, level] = leaderboard.split('-');
  if (kind === 'level') return t.common.level(Number(level));
  return kind === 'daily' || kind === 'sprint' ? t.common[kind] : t.home.expedition;
}
