// What a person may do next. A new way to play adds its own actions here.
import { findPairs } from '@raiders/engine';
import { SCORINGS, type RoomSettings } from '@raiders/protocol';
import { fight } from '../support/battle.ts';
import { goOn } from '../support/expedition.ts';
import type { Action } from './choices.ts';
import type { Person } from './person.ts';
import type { World } from './world.ts';

const WAITS_MS = [2000, 12_000, 50_000, 130_000, 600_000];

const RULES: Partial<RoomSettings>[] = [
  { mode: 'classic', map: 'rectangle' },
  { mode: 'battle', map: 'camel' },
  { headStarts: true },
  { headStarts: true, mode: 'battle', map: 'random' },
];
const TEAMS = ['none', 'none', 'none', '2v2', '2v2', '2v2v2'] as const;

const online = (person: Person) => person.online;
const hasAccount = (person: Person) => person.online && !person.player.me.guest;
const inLobby = ({ online, room }: Person) => online && room?.view?.phase === 'waiting';
const hosting = (person: Person) =>
  inLobby(person) && person.room?.view?.hostId === person.player.me.id;
const atBoard = ({ match }: Person) =>
  match?.run &&
  !match.state.view?.settled &&
  match.run.game.pairsLeft > 0 &&
  !match.run.game.resigned;

function link(person: Person, count: number) {
  person.play({ kind: 'resume' });
  for (let made = 0; made < count; made++) {
    if (person.match) fight(person.match);
    const [pair] = person.match?.run ? findPairs(person.match.run.game.board, 1) : [];
    if (pair) person.play({ kind: 'link', from: pair[0], to: pair[1] });
  }
}

export const ACTIONS: Record<string, Action<Person, World>> = {
  link: { weight: 6, can: atBoard, run: (person) => link(person, 2) },
  clear: {
    weight: 4,
    can: atBoard,
    run: (person) => link(person, person.match?.run?.game.pairsLeft ?? 0),
  },
  pause: { weight: 2, can: atBoard, run: (person) => person.play({ kind: 'pause' }) },
  resign: { weight: 1, can: atBoard, run: (person) => person.play({ kind: 'resign' }) },

  'start a level': {
    weight: 2,
    can: online,
    async run(person, world) {
      if (!(await person.mayStart('campaign', world.chance()))) return;
      const request = { params: { level: 1 }, body: {} };
      await person.openMatch(
        (await person.player.api('POST /api/campaign/:level/runs', request)).matchId,
      );
    },
  },
  'start the daily board': {
    weight: 0.5,
    can: online,
    async run(person, world) {
      if (await person.mayStart('daily', world.chance()))
        await person.openMatch((await person.player.api('POST /api/daily/runs')).matchId);
    },
  },
  'send a duel': {
    weight: 1,
    can: online,
    async run(person, world) {
      if (!(await person.mayStart('duel', world.chance()))) return;
      const friend = world.pick(world.people.filter((other) => other !== person));
      await world.duels.send(
        person,
        hasAccount(person) && world.chance() ? friend.accountName : undefined,
      );
    },
  },
  'take a turn in a duel': {
    weight: 2,
    can: (person, world) => person.online && world.duels.latest.length > 0,
    async run(person, world) {
      if (await person.mayStart('duel', world.chance()))
        await world.duels.enter(person, world.pick(world.duels.latest));
    },
  },
  'go on an expedition': {
    weight: 1,
    can: online,
    async run(person, world) {
      if (await person.mayStart('expedition', world.chance()))
        await person.openMatch(await goOn(person.player, world.chance()));
    },
  },
  'return to a game': {
    weight: 2,
    can: (person) => person.online && !person.match,
    async run(person) {
      await person.deliver();
      const [game] = (await person.player.api('GET /api/me/games')).games;
      if (game?.setup.mode === 'race') await person.openRoom(game.setup.room);
      else if (game) await person.openMatch(game.matchId);
    },
  },

  'open a room': {
    weight: 2,
    can: (person) => person.online && !person.room,
    async run(person, world) {
      const series = {
        bestOf: 3,
        scoring: world.pick(SCORINGS),
        teams: world.pick(TEAMS),
      } as const;
      const body = {
        settings: { size: 'small', open: world.chance(), ...series, ...world.pick(RULES) },
      } as const;
      await world.enter(person, (await person.player.api('POST /api/rooms', { body })).code);
    },
  },
  'open a link': {
    weight: 8,
    can: (person, world) => person.online && !person.room && world.codes.length > 0,
    run: (person, world) => person.openRoom(world.pickLink()),
  },
  'sit at an open table': {
    weight: 2,
    can: (person) => person.online && !person.room,
    async run(person, world) {
      const { rooms } = await person.player.api('GET /api/rooms');
      const table = rooms.find(({ code }) => world.codes.includes(code));
      if (table) await person.openRoom(table.code);
    },
  },
  'change the rules': {
    weight: 1,
    can: hosting,
    run: (person, world) =>
      person.act({
        kind: 'configure',
        settings: world.chance() ? world.pick(RULES) : { open: world.chance() },
      }),
  },
  'change the teams': {
    weight: 0.5,
    can: hosting,
    async run(person, world) {
      world.agreeToNewSeries(person.room?.code ?? '');
      await person.act({ kind: 'configure', settings: { teams: world.pick(TEAMS) } });
    },
  },
  'add a bot': {
    weight: 1,
    can: hosting,
    run: (person) => person.act({ kind: 'add-bot', pace: 'beginner' }),
  },
  'pick a side': {
    weight: 2,
    can: (person) => inLobby(person) && person.room?.view?.teams,
    run: (person, world) => person.act({ kind: 'pick-team', team: world.pick([0, 1]) }),
  },
  ready: {
    weight: 20,
    can: (person) =>
      inLobby(person) &&
      person.room?.view?.members.some(({ id, ready }) => id === person.player.me.id && !ready),
    async run(person, world) {
      if (await person.mayStart('race', world.chance(), true))
        await person.act({ kind: 'ready', ready: true });
    },
  },
  leave: {
    weight: 1.5,
    can: inLobby,
    run: (person) => person.act({ kind: 'leave' }).then(() => person.leavePage()),
  },

  challenge: {
    weight: 1,
    can: hasAccount,
    async run(person, world) {
      if (!(await person.mayStart('race', world.chance(), true))) return;
      const name = world.pick(world.people.filter((other) => other !== person)).accountName;
      const { code } = await person.player.api('POST /api/challenges', {
        body: { name },
      });
      await world.enter(person, code);
    },
  },
  'answer a challenge': {
    weight: 2,
    can: (person, world) => hasAccount(person) && world.isInvited(person),
    async run(person, world) {
      const { news } = await person.player.api('GET /api/news');
      const code = news.find(({ kind }) => kind === 'challenge')?.detail;
      if (!code) return;
      if (world.chance())
        await person.player.api('DELETE /api/challenges/:code', { params: { code } });
      else if (await person.mayStart('race', world.chance(), true)) await person.openRoom(code);
    },
  },
  'look for a match': {
    weight: 2,
    can: online,
    async run(person, world) {
      if (!(await person.mayStart('race', world.chance(), true))) return;
      const { code } = await person.player.api('PUT /api/queue');
      if (code) await world.enter(person, code);
    },
  },
  'race a recording': {
    weight: 2,
    can: online,
    async run(person, world) {
      if (await person.mayStart('ranked', world.chance()))
        await person.openMatch((await person.player.api('POST /api/ranked/runs')).matchId);
    },
  },
  // Other clears are far too quick for anybody to be paired with.
  'keep pace with a recording': {
    weight: 8,
    can: (person) =>
      person.online && atBoard(person) && person.match?.state.view?.setup.mode === 'ranked',
    async run(person, world) {
      const finishMs = person.match?.state.view?.rivals?.[0]?.times.at(-1) ?? 0;
      await world.wait(Math.max(0, Math.round(finishMs - (person.match?.elapsed() ?? 0))));
      if (atBoard(person)) link(person, person.match?.run?.game.pairsLeft ?? 0);
    },
  },
  'stop looking': {
    weight: 0.5,
    can: online,
    run: ({ player }) => player.api('DELETE /api/queue'),
  },

  'go to a party': {
    weight: 2,
    can: online,
    run: (person, world) => world.party.attend(person, world.chance()),
  },

  'sign in': {
    weight: 0.3,
    can: (person) => person.online && person.player.me.guest,
    async run(person) {
      person.leavePage();
      await person.catchUp();
      await person.deliver();
      person.ids.add((await person.player.signIn(person.accountName)).me.id);
    },
  },
  'choose a nickname': {
    weight: 0.3,
    can: (person) => person.online && person.player.me.guest,
    run: ({ player, accountName }) =>
      player.api('PUT /api/me/nickname', { body: { nickname: accountName } }),
  },
  'walk away': {
    weight: 1,
    can: ({ room, match }) => room ?? match,
    run: (person) => person.leavePage(),
  },
  'go offline': { weight: 2, can: online, run: (person) => person.setOnline(false) },
  'come online': {
    weight: 2,
    can: ({ online }) => !online,
    run: (person) => person.setOnline(true),
  },
  'lose the server': {
    weight: 2,
    can: (person) => person.online && atBoard(person),
    run: (_, world) =>
      world.loseServer(world.pick(WAITS_MS.slice(1)), (person) => {
        if (atBoard(person)) link(person, person.match?.run?.game.pairsLeft ?? 0);
      }),
  },
  reload: { weight: 0.7, can: () => true, run: (person) => person.reload() },
  'let time pass': {
    weight: 2,
    can: () => true,
    run: (_, world) => world.wait(world.pick(WAITS_MS)),
  },
};
