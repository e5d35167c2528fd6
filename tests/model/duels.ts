import assert from 'node:assert/strict';
import { countedOf, type Outcome } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import type { Person } from './person.ts';
import type { StoredRun } from './runs.ts';

/** The duels that a world's people send each other. Each has one try, and the table shows it as it counts. */
export class Duels {
  /** For each duel, the match of each person who has entered it. */
  readonly #tries = new Map<string, Map<Person, string>>();

  get latest(): string[] {
    return [...this.#tries.keys()].slice(-2);
  }

  async send(person: Person, name?: string): Promise<void> {
    const { id, matchId } = await person.player.api('POST /api/duels', {
      body: { name, evenUp: true },
    });
    this.#tries.set(id, new Map([[person, matchId]]));
    await person.openMatch(matchId);
  }

  /** The duel's page says beforehand whether this will be refused. */
  async enter(person: Person, id: string): Promise<void> {
    const { api } = person.player;
    const { refusal, open } = await api('GET /api/duels/:id', { params: { id } });
    const answer = await api('POST /api/duels/:id/runs', { params: { id } }).catch(
      (error: Refusal) => error,
    );
    // A try that was open may have been settled between the two requests.
    if (answer instanceof Refusal) return assert.equal(answer.code, refusal);
    assert(open ?? !refusal, `Duel ${id} let in somebody that it said it would not`);
    const tries = this.#tries.get(id);
    assert.equal(
      answer.matchId,
      tries?.get(person) ?? answer.matchId,
      `A second try at duel ${id}`,
    );
    tries?.set(person, answer.matchId);
    await person.openMatch(answer.matchId);
  }

  /** Gives how many tries it has checked. */
  async audit(runs: readonly StoredRun[]): Promise<number> {
    let checked = 0;
    for (const id of this.latest) {
      for (const [{ player }, matchId] of this.#tries.get(id) ?? []) {
        const result = runs.find((run) => run.matchId === matchId)?.result;
        if (!result) continue;
        const { results } = await player.api('GET /api/duels/:id', { params: { id } });
        const rows = results.filter((row) => row.player?.id === player.me.id);
        const { links, timeMs, outcome } = countedOf<Omit<Outcome, 'place' | 'counted'>>(result);
        assert.deepEqual(
          rows.map(({ times }) => times.length),
          [links],
          `Duel ${id} lost or doubled a try`,
        );
        if (outcome === 'cleared') {
          const faster = results.filter((row) => row.outcome === 'cleared' && row.timeMs < timeMs);
          assert.deepEqual([rows[0]?.timeMs, rows[0]?.place], [timeMs, faster.length + 1]);
        }
        checked++;
      }
    }
    return checked;
  }
}
