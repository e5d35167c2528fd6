import type pg from 'pg';
import { codeOf } from './errors.ts';
import { sqlOn, type Sql } from './sql.ts';

/** Runs `work` in one transaction, and commits unless it throws. */
export type Transact<Handle extends Sql> = <T>(work: (tx: Handle) => Promise<T>) => Promise<T>;

const TRIES = 4;

const effects = new WeakMap<Sql, (() => unknown)[]>();

export function afterCommit(tx: Sql, effect: () => unknown): void {
  const waiting = effects.get(tx);
  if (!waiting) throw new Error('afterCommit needs a transaction');
  waiting.push(effect);
}

/** Starts over after a deadlock, and has the effects of the try that committed. */
export function retrying<Handle extends Sql>(once: Transact<Handle>): Transact<Handle> {
  return async <T>(work: (tx: Handle) => Promise<T>) => {
    for (let attempt = 1; ; attempt++) {
      const waiting: (() => unknown)[] = [];
      let result: T;
      try {
        result = await once((tx) => {
          effects.set(tx, waiting);
          return work(tx);
        });
      } catch (error) {
        if (attempt < TRIES && isDeadlock(error)) continue;
        throw error;
      }
      for (const effect of waiting) await effect();
      return result;
    }
  };
}

export function transactOn(pool: pg.Pool): Transact<Sql> {
  return async (work) => {
    const client = await pool.connect();
    let broken = false;
    try {
      await client.query('BEGIN');
      const result = await work(sqlOn(client));
      await client.query('COMMIT');
      return result;
    } catch (error) {
      await client.query('ROLLBACK').catch(() => (broken = true));
      throw error;
    } finally {
      client.release(broken);
    }
  };
}

const isDeadlock = (error: unknown) =>
  codeOf(error) === 'P2034' || /deadlock|40P01/.test(`${codeOf(error)} ${String(error)}`);
