// A club's results as a spreadsheet, with a row for each member and week. It is streamed a week at a time.
import { Readable } from 'node:stream';
import type { Language } from '@raiders/protocol';
import { stringify } from 'csv-stringify/sync';
import type { Context } from '../context.ts';
import { dayOf, WEEK_MS, weekOf } from '../ops/time.ts';
import type { Club } from './store.ts';
import { readTable, type Row } from './table.ts';

const HEADINGS: Record<Language, string[]> = {
  en: 'Week,Name,Place,Points,Days played,Fastest (seconds),Mon,Tue,Wed,Thu,Fri,Sat,Sun'.split(','),
  zh: '周起始日,名字,名次,积分,参加天数,最快（秒）,周一,周二,周三,周四,周五,周六,周日'.split(','),
};

export const resultsOf = (context: Context, club: Club, language: Language): Readable =>
  Readable.from(linesOf(context, club, language), { objectMode: false });

async function* linesOf({ db, clock }: Context, club: Club, language: Language) {
  // Without the byte-order mark, Excel reads the file in the computer's own code page.
  yield stringify([HEADINGS[language]], { bom: true, record_delimiter: 'windows' });

  const titles = await db.prisma.clubTitle.findMany({ where: { clubId: club.id } });
  for (let week = weekOf(clock.now()); ; week = dayOf(Date.parse(week) - WEEK_MS)) {
    const { fair } = titles.find((title) => title.week === week) ?? club;
    const table = await readTable(db.sql, { id: club.id, fair }, week);
    if (table.length === 0) return;
    yield stringify(
      table.map((row) => [week, ...cellsOf(row)]),
      { escape_formulas: true, record_delimiter: 'windows' },
    );
  }
}

function cellsOf({ player: { name }, place, points, days, timesMs }: Row) {
  const times = timesMs.flatMap((ms) => ms ?? []);
  return [
    // A tab keeps a name such as 007 or 3-1 from being read as a number or a date.
    /^[\d .e-]+$/i.test(name) ? `${name}\t` : name,
    place,
    points,
    days.filter((day) => day !== null).length,
    // Whole seconds, since the decimal mark differs by country.
    times.length > 0 ? Math.round(Math.min(...times) / 1000) : null,
    ...days,
  ];
}
