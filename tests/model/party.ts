import assert from 'node:assert/strict';
import type { Person } from './person.ts';

const POINTS_PER_LINK = 100;

/** The party that a world's people drop in and out of. Nobody loses a seat or a point in it. */
export class Gathering {
  #code = '';
  /** What each has been shown, as points or as links that will earn them. */
  readonly #owed = new Map<Person, number>();

  /** Hosts one if none is going on. Joins it, moves it on if they are its host, and plays. */
  async attend(person: Person, endsEarly: boolean): Promise<void> {
    const { api } = person.player;
    if (!this.#code || (await this.#view(person)).phase === 'podium') {
      this.#code = (
        await api('POST /api/parties', { body: { settings: { difficulty: 'easy' } } })
      ).code;
      this.#owed.clear();
    }
    const params = { code: this.#code };
    await api('POST /api/parties/:code/members', {
      params,
      body: { nickname: person.accountName },
    });
    if (!this.#owed.has(person)) this.#owed.set(person, 0);

    const { hosting, phase } = await this.#view(person);
    const kind = phase === 'lobby' ? 'start' : endsEarly ? 'end' : 'next';
    if (hosting) await api('POST /api/parties/:code/actions', { params, body: { kind } });
    const matchId = (await this.#view(person)).me?.matchId;
    if (matchId) await person.openMatch(matchId);
  }

  /** Gives how many people had points to check. */
  async audit(): Promise<number> {
    let checked = 0;
    for (const [person, owed] of this.#owed) {
      const { me, phase } = await this.#view(person);
      assert(me, `A seat in party ${this.#code} is gone`);
      const score = me.standing?.score ?? 0;
      if (phase === 'round') this.#owed.set(person, Math.max(owed, score * POINTS_PER_LINK));
      else {
        assert(score >= owed, `Points in party ${this.#code} are gone`);
        this.#owed.set(person, score);
        checked += Number(owed > 0);
      }
    }
    return checked;
  }

  #view({ player }: Person) {
    return player.api('GET /api/parties/:code', { params: { code: this.#code } });
  }
}
