// Schemas for the JSON that matches store. Defaults fill in what old rows lack.
import { ATTACKS, bagOf, RULES_VERSIONS, SHIFT_RULES, type Rules } from '@raiders/engine';
import { Bank, QUEST_TERMS, Reward, RunResult, WhyUnranked, type Setup } from '@raiders/protocol';
import { z } from 'zod';
import type { MatchPolicy } from './match.ts';

/** A row from before a prop existed has none of that prop. */
const StoredBag = z
  .record(z.string(), z.int())
  .transform((held) => bagOf((prop) => held[prop] ?? 0));

export const StoredRules: z.ZodType<Rules> = z.object({
  version: z.literal(RULES_VERSIONS),
  shifts: z.array(z.enum(SHIFT_RULES)),
  timeLimitMs: z.int(),
  relaxed: z.boolean(),
  pausable: z.boolean(),
  props: z.union([z.literal('bag'), StoredBag]),
  undo: z.boolean().optional(),
  bank: Bank.optional(),
  attacks: z.record(z.enum(ATTACKS), z.int()).optional(),
  ...QUEST_TERMS,
});

export const StoredHeadStart = z.array(z.tuple([z.int(), z.int()]));

const StoredResult = RunResult.extend({ reward: Reward.extend({ props: StoredBag.optional() }) });

/** The columns of a run that `resultOf` reads. */
export const RESULT_FIELDS = { result: true, unranked: true } as const;

/** A settled run's result, with its standing as it is now. */
export function resultOf({
  result,
  unranked,
}: {
  result: unknown;
  unranked: string | null;
}): RunResult {
  const stored = StoredResult.parse(result);
  return unranked
    ? { ...stored, reward: { ...stored.reward, unranked: WhyUnranked.parse(unranked) } }
    : stored;
}

const Named = z.object({ mode: z.string() });

/** Parses a stored setup with the schema of the mode that it names, and returns both. */
export function parseSetup<Policy extends MatchPolicy>(
  modes: Readonly<Record<string, Policy>>,
  stored: unknown,
): { mode: Policy; setup: Setup } {
  const name = Named.parse(stored).mode;
  const mode = modes[name];
  if (!mode) throw new Error(`This server has no mode "${name}"`);
  return { mode, setup: mode.setup.parse(stored) as Setup };
}
