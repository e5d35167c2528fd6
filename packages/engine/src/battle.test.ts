import { describe, expect, test } from 'vitest';
import { measureTrials } from './battle-trials.ts';
import {
  attackOf,
  battleFor,
  countPairs,
  deal,
  pendingHitsOf,
  findPairs,
  fold,
  formatBoard,
  formatLog,
  hasTailwind,
  isGem,
  MAP_IDS,
  mapLayout,
  parseBoard,
  parseLog,
  raceLayout,
  referee,
  rulesFor,
  seededRandom,
  settled,
  SHIFT_RULES,
  startGame,
  step,
  targetsOf,
} from './index.ts';

const PLAIN = rulesFor({ shifts: ['still'], timeLimitMs: 60_000 });
const RULES = { ...PLAIN, version: 2, attacks: { sandstorm: 1, mirage: 2, seal: 3, amulet: 4 } };
const BOARD = '1 1 2 2 3 3 4 4\n5 5 6 6 7 7 8 8';
const entries = (text) => parseLog(text.replaceAll('; ', '\n'));
const play = (log = '', team?) => fold(startGame(RULES, parseBoard(BOARD), { team }), entries(log));
const attempt = (game, line) => step(game, entries(line)[0]);
/** A seat that has sent these, as `[attack, target, time]`. */
const sender = (...sent) => {
  const game = play();
  return {
    ...game,
    battle: { ...game.battle, sent: sent.map(([attack, seat, at]) => ({ attack, seat, at })) },
  };
};

describe('one log', () => {
  test('a linked attack tile is held, two at most, until it is fired', () => {
    const full = play('1 link 0 1; 2 link 2 3; 3 link 4 5');
    expect(full.battle.held).toEqual(['sandstorm', 'mirage']);
    expect(attempt(full, '4 attack seal 1')).toMatchObject({ refusal: 'no-prop' });
    expect(attempt(full, '4 attack mirage 1').game.battle).toMatchObject({
      held: ['sandstorm'],
      sent: [{ attack: 'mirage', seat: 1, at: 4 }],
    });
  });

  test('the first rules know no attack', () => {
    const game = startGame(PLAIN, parseBoard(BOARD));
    expect(attempt(game, '1 hit seal 1')).toMatchObject({ refusal: 'not-in-rules' });
  });

  test('a seal refuses links for 2.5 s', () => {
    const sealed = play('1000 hit seal 1');
    expect(attempt(sealed, '3499 link 0 1')).toMatchObject({ refusal: 'sealed' });
    expect(attempt(sealed, '3500 link 0 1').ok).toBe(true);
  });

  test('a mirage mirrors the board', () => {
    expect(formatBoard(play('1 link 0 1; 2 hit mirage 1').board)).toBe(
      '4 4 3 3 2 2 . .\n8 8 7 7 6 6 5 5',
    );
  });

  test('a sandstorm brings as many of its two pairs as there is room for, and a replay believes it', () => {
    expect(play('1 hit sandstorm 1').pairsLeft).toBe(8);
    expect(play('1 link 0 1; 2 hit sandstorm 1').pairsLeft).toBe(8);
    const before = play('1 link 0 1; 2 link 2 3; 3 link 4 5');
    const { game, entry } = attempt(before, '4 hit sandstorm 1');
    expect(game).toMatchObject({ pairsLeft: 7, credit: -2 });
    expect(game.board.cells.slice(0, 6).filter((tile) => tile > 4)).toHaveLength(4);
    const other = { ...entry, shuffled: [9, 9, 9, 9, 0, 0, ...entry.shuffled.slice(6)] };
    expect(fold(before, [other]).board.cells).toEqual(other.shuffled);
  });

  test('an amulet turns away one hit, but not one that was put off, which seals as well', () => {
    const twice = play('1 hit amulet 0; 2 hit seal 1; 9000 hit seal 1').battle;
    expect(twice.taken.map(({ warded }) => warded)).toEqual([undefined, true, undefined]);
    expect(play('1 hit amulet 0; 2 hit seal 1!').battle).toMatchObject({
      wards: 1,
      sealedUntil: 5002,
    });
  });

  test('every fourth link from behind earns an attack', () => {
    const three = '1 link 8 9!; 2 link 10 11!; 3 link 12 13!';
    expect(play(`${three}; 4 link 14 15`).battle.held).toEqual([]);
    expect(play(`${three}; 4 link 14 15!`).battle.held).toEqual(['sandstorm']);
  });

  test('it survives being written and read', () => {
    const text = '10 link 0 1!\n20 attack seal 2\n~30 hit sandstorm 1! =0,-1,35\n';
    expect(formatLog(parseLog(text))).toBe(text);
  });

  const layouts = [
    ...SHIFT_RULES.map((shift) => [shift, raceLayout('small', shift, seededRandom(1))]),
    ...MAP_IDS.map((map) => [map, mapLayout(map, seededRandom(1))]),
  ];
  test.each(layouts)('no hit leaves a board stuck, unsettled or uneven: %s', (_, plain) => {
    const random = seededRandom(2);
    const { rules, layout } = battleFor(plain);
    let game = startGame(rules, deal(layout, random).board);
    const armed = game.board.cells.filter((tile) => attackOf(rules, tile)).length / 2;
    expect(Math.abs(armed - game.pairs / 10)).toBeLessThanOrEqual(1);
    while (game.pairsLeft > 0) {
      const [[from, to]] = findPairs(game.board, 1);
      const hit = { kind: 'hit', attack: random() < 0.5 ? 'mirage' : 'sandstorm', seat: 1 };
      const command = game.links > 0 && random() < 0.3 ? hit : { kind: 'link', from, to };
      game = step(game, { command, at: 1 }).game;
      const { board } = game;
      expect(countPairs(board)).toBe(game.pairsLeft);
      expect(settled(board, [...board.cells], rules.shifts[0])).toEqual(board);
      expect(board.cells.filter(isGem).reduce((odd, gem) => odd ^ (1n << BigInt(gem)), 0n)).toBe(
        0n,
      );
    }
  });
});

describe('between the seats', () => {
  const dueTimes = (seats) => pendingHitsOf(seats, 0).map(({ dueAt }) => dueAt);
  const rule = (seats, line) => referee(seats, 0, entries(line)[0], 1000);

  test('hits fall due a second after they are sent, and five after each other', () => {
    const rivals = [sender(['seal', 0, 100], ['seal', 2, 150]), sender(['mirage', 0, 200])];
    expect(dueTimes([play(), ...rivals])).toEqual([1100, 6100]);
    expect(dueTimes([play('1500 hit seal 1'), ...rivals])).toEqual([6500]);
  });

  test.each([
    ['an attack on a teammate', '1 attack seal 1'],
    ['an attack on nobody', '1 attack seal 9'],
    ['an amulet for a rival', '1 attack amulet 2'],
    ['an amulet that nobody sent', '1 hit amulet 1'],
  ])('the referee refuses %s', (_, line) => {
    expect(rule([play('', 0), play('', 0), play('', 1)], line).refusal).toBe('not-in-rules');
  });

  test('a hit is put off once two links have been made since it was overdue', () => {
    const rival = sender(['seal', 0, 0], ['mirage', 0, 4500]);
    expect(rule([play('2000 link 0 1; 4000 link 2 3'), rival], '5000 hit seal 1').overdue).toBe(
      false,
    );
    const dodger = play('2001 link 0 1; 4000 link 2 3');
    expect(rule([dodger, rival], '5000 hit seal 1').overdue).toBe(true);
    expect(rule([dodger, rival], '5000 hit mirage 1').overdue).toBe(true);
  });

  test('nobody aims at a team that has cleared', () => {
    const seats = [
      [9, 0],
      [0, 1],
      [2, 1],
      [7, 2],
      [5, 2],
    ].map(([pairsLeft, team]) => ({ pairsLeft, team, at: 0 }));
    expect(targetsOf(seats, 0, 'seal')).toEqual([4, 3]);
  });

  test('only the last side has a tailwind, and only well behind', () => {
    const blown = (...left) =>
      left.map((_, seat) =>
        hasTailwind(
          left.map((pairsLeft) => ({ pairsLeft, at: 0 })),
          seat,
        ),
      );
    expect(blown(10, 11)).toEqual([false, false]);
    expect(blown(10, 12)).toEqual([false, true]);
    expect(blown(10, 15, 16)).toEqual([false, false, true]);
  });
});

describe('between bots', () => {
  const four = { battle: true, size: 'small', seats: 4 };

  test('battles overturn more leads than races, and take little longer', () => {
    const [battle, race] = [measureTrials(four, 80), measureTrials({ ...four, battle: false }, 80)];
    expect(battle.leaderLoses).toBeGreaterThan(race.leaderLoses + 0.1);
    expect(battle.timeMs / race.timeMs).toBeLessThan(1.3);
  });

  test('putting hits off does not pay', () => {
    const duel = { ...four, seats: 2 };
    expect(measureTrials({ ...duel, dodges: true }, 80).firstWins).toBeLessThan(
      measureTrials(duel, 80).firstWins,
    );
  });
});
