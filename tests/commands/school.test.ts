import { expect, test } from 'vitest';
import { acknowledged, playLinks } from '../support/player.ts';
import { emptyDatabase, serve } from './support.ts';

const PUPILS = 1000;
const A_CLASS = 25;

test('a school behind one address fits a server where nothing is set', async () => {
  const server = await serve(await emptyDatabase());
  const pupils = Array.from({ length: PUPILS }, server.visitor);
  async function arrive(pupil) {
    pupil.headers['x-forwarded-for'] = '203.0.113.7';
    await pupil.becomeGuest();
    const match = await pupil.startLevel(1, true);
    playLinks(match, 1);
    await acknowledged(match);
    match.close();
  }
  for (let first = 0; first < PUPILS; first += A_CLASS)
    await Promise.all(pupils.slice(first, first + A_CLASS).map(arrive));
  expect(pupils.filter(({ connection }) => connection.state.turnedAway)).toEqual([]);
  expect(server.output()).not.toContain('"limit"');
}, 900_000);
