import {
  ACTS,
  ATTACKS,
  BONUSES,
  CITIES,
  GEM_COUNT,
  PACES,
  PROPS,
  RULES_VERSIONS,
  SHIFT_RULES,
} from '@raiders/engine';
import { z } from 'zod';
import { UNRANKED } from './constants.ts';

export const Id = z.string().regex(/^[\w-]{1,32}$/);
export const Day = z.iso.date();
export const Gem = z.int().min(1).max(GEM_COUNT);
export const Bag = z.record(z.enum(PROPS), z.int());

export const Player = z.object({
  id: Id,
  name: z.string(),
  avatar: Gem,
  guest: z.boolean(),
  nickname: z.boolean().optional().describe("A guest chose this name. Show it as a guest's"),
  looks: z
    .object({ face: z.string(), trail: z.string(), frame: z.string() })
    .partial()
    .optional()
    .describe('Show the plain one where a name is missing or unknown'),
});

const Cell = z.int().min(0).max(999);
const Attack = z.enum(ATTACKS);
export const Command = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.enum(['attack', 'hit']),
    attack: Attack,
    seat: z.int().min(0).describe('The target of an attack, or the sender of a hit'),
  }),
  z.strictObject({ kind: z.enum(['link', 'bomb']), from: Cell, to: Cell }),
  z.strictObject({
    kind: z.enum([...PROPS, 'relic', 'undo', 'pause', 'resume', 'resign']).exclude(['bomb']),
  }),
]);

const Cells = z.array(z.int()).readonly();
export const Entry = z.object({
  command: Command,
  at: z.int(),
  countsAt: z.int().optional().describe('It arrived late, and against others counts as made then'),
  clamped: z.boolean().optional().describe('In a log of release 1 or 2: it extends no combo'),
  tailwind: z.boolean().optional().describe('In a battle: a link made from well behind'),
  overdue: z.boolean().optional().describe('In a battle: a hit that was taken too late'),
  shuffled: Cells.optional(),
});

export const Bank = z.object({
  capMs: z.int().describe('The most time that can be left'),
  pays: z
    .partialRecord(z.enum(BONUSES), z.int())
    .describe('Milliseconds for what a move is or does'),
  melts: z.int().describe('Pieces of ice that each link of a long combo melts'),
  comboWindowMs: z.int(),
});

const Goal = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('order'), gems: Cells.describe('Take every gem of these kinds') }),
  z.object({ kind: z.literal('dig'), cells: Cells.describe('Empty each of these cells') }),
  z
    .object({ kind: z.literal('road'), from: Cell, to: Cell })
    .describe('Join the two cells by empty ones'),
  z.object({ kind: z.literal('free'), mark: z.int().describe('Leave no tile with this mark') }),
  z.object({
    kind: z.literal('guardian'),
    place: z.enum([...CITIES, 'vault']),
    strength: z.int(),
    phases: z
      .array(z.object({ acts: z.array(z.enum(ACTS)).readonly(), every: z.int(), reach: z.int() }))
      .readonly(),
    fuseLinks: z.int(),
  }),
]);

/** What a level or a guardian adds to the rules. */
export const QUEST_TERMS = {
  edition: z.int().optional().describe("The level's, if not its first"),
  goal: Goal.optional().describe('Meeting it wins, and sweeps the board'),
  relics: z.array(z.enum(CITIES)).readonly().optional().describe('What `relic` uses, in turn'),
};

const Rules = z.object({
  version: z.literal(RULES_VERSIONS),
  shifts: z.array(z.enum(SHIFT_RULES)).readonly(),
  timeLimitMs: z.int(),
  relaxed: z.boolean(),
  pausable: z.boolean(),
  props: z.union([Bag, z.literal('bag')]),
  undo: z.boolean().optional().describe('Links may be taken back'),
  bank: Bank.optional().describe("On an expedition's board"),
  attacks: z.record(Attack, Gem).optional().describe('In a battle: the gem of each attack'),
  ...QUEST_TERMS,
});

export const CampaignSetup = z.object({ mode: z.literal('campaign'), level: z.int() });
export const DailySetup = z.object({ mode: z.literal('daily'), day: Day, practice: z.boolean() });
export const DuelSetup = z.object({ mode: z.literal('duel'), duel: Id });
export const RaceSetup = z.object({
  mode: z.literal('race'),
  room: z.string(),
  rated: z.boolean(),
  paired: z.boolean().optional().describe('The players met in the ranked queue'),
});
export const RankedSetup = z
  .object({ mode: z.literal('ranked'), heat: Id })
  .describe('A ranked race against a recording or a bot');
export const GhostSetup = z.object({
  mode: z.literal('ghost'),
  runId: Id,
  day: Day.nullable().describe('Set if the board is a daily board'),
});
export const ExpeditionSetup = z.object({
  mode: z.literal('expedition'),
  expedition: Id,
  board: z.int().describe('From 1'),
});
export const SprintSetup = z.object({ mode: z.literal('sprint') });

export const PartySetup = z.object({ mode: z.literal('party'), code: z.string(), round: z.int() });

/** What a match is for. */
export const Setup = z.discriminatedUnion('mode', [
  CampaignSetup,
  DailySetup,
  DuelSetup,
  RaceSetup,
  RankedSetup,
  GhostSetup,
  SprintSetup,
  ExpeditionSetup,
  PartySetup,
]);
export type Setup = z.infer<typeof Setup>;
export type SetupOf<Name extends Setup['mode']> = Extract<Setup, { mode: Name }>;

const isListed = (mode: string) => Setup.options.some(({ shape }) => shape.mode.value === mode);

/** A server may have modes that are not listed here, and their setups pass as they are. */
export const SentSetup = Setup.or(
  z.looseObject({ mode: z.string().refine((mode) => !isListed(mode)) }),
) as z.ZodType<Setup>;

/** Who is in a seat. `player` is null once that player has been deleted. */
export const Racer = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['player', 'ghost']), player: Player.nullable() }),
  z.object({
    kind: z.literal('bot'),
    pace: z.enum(PACES),
    number: z.int().optional().describe('Tells apart bots of one pace'),
  }),
]);
export type Racer = z.infer<typeof Racer>;

const Strikes = z
  .array(z.object({ attack: Attack, seat: z.int(), at: z.int(), warded: z.boolean().optional() }))
  .readonly();

const Battle = z.object({
  held: z.array(Attack).readonly(),
  tailwind: z.int().describe('How many links were made from behind'),
  wards: z.int().describe('Amulets that are worn'),
  sealedUntil: z.int(),
  struckAt: z.int().optional().describe('Immunity counts from here'),
  priorLinkAt: z.int(),
  sent: Strikes.describe('With their targets'),
  taken: Strikes.describe('With their senders'),
});

/** What rivals may know of a run. */
export const Progress = z.object({
  links: z.int(),
  pairsLeft: z.int(),
  score: z.int(),
  at: z.int().describe('The time of the last entry'),
  resigned: z.boolean(),
  shape: z.string().describe('A character per cell: "o" any gem, "#" rock, "." empty'),
  battle: Battle.optional(),
});
export type Progress = z.infer<typeof Progress>;

export const WhyUnranked = z.enum(UNRANKED);

export const Rating = z.object({ value: z.int(), provisional: z.boolean() });
export type Rating = z.infer<typeof Rating>;

export const RatingChange = z.object({
  before: z.int(),
  after: z.int(),
  provisional: z.boolean(),
  races: z.int().optional().describe('How many rated races it rests on'),
  newTier: z.boolean().optional().describe('No established rating of theirs was in so high a tier'),
});
export type RatingChange = z.infer<typeof RatingChange>;

/** What a run has earned. */
export const Reward = z.object({
  stars: z.int().optional(),
  firstClear: z.boolean().optional(),
  newBest: z.boolean().optional(),
  crown: z.boolean().optional().describe("It met the challenge of its level's crown"),
  props: Bag.optional().describe('Added to the bag'),
  unranked: WhyUnranked.optional().describe('Why the run does not rank'),
  bonus: z.int().optional().describe("A party's points for finishing, on top of the score"),
  walkover: z.boolean().optional().describe('A rated win over somebody who barely played'),
  won: z.boolean().optional().describe('Against a recording or a rated bot'),
  unrated: z
    .enum(['absence', 'merged'])
    .optional()
    .describe("Such a race was cut off by the server's absence, or begun as a guest"),
  rating: RatingChange.optional(),
});
export type Reward = z.infer<typeof Reward>;

const Figures = z.object({
  outcome: z.enum(['cleared', 'resigned', 'timeout', 'unfinished']),

  score: z.object({
    links: z.int(),
    combo: z.int(),
    time: z.int(),
    goal: z.int().optional(),
    flawless: z.int(),
    total: z.int(),
  }),
  links: z.int(),
  timeMs: z.int().describe('On the clock at the last entry'),
});

/** The game as it was played. */
export const RunResult = Figures.extend({
  place: z.int().nullable().describe('Null if the match was void'),
  counted: Figures.optional().describe('Against other people, where late moves make that differ'),
  reward: Reward,
});
export type RunResult = z.infer<typeof RunResult>;

/** Somebody else's try at the same heat, or a rated bot's. */
export const Rival = z.object({
  player: Player.nullable(),
  spared: z.int().describe('How many pairs its head start has'),
  times: z.array(z.int()).describe('When each link counts'),
  playing: z.boolean().describe('More links may come. Follow the match again to get them'),
  recordedAt: z.int().optional().describe("In a ranked race: when this person's run was played"),
  botRating: z.int().optional().describe('In a ranked race: it is a bot, with this fixed rating'),
});
export type Rival = z.infer<typeof Rival>;

export const MatchView = z.object({
  id: Id,
  setup: SentSetup,
  rules: Rules,
  elapsed: z.int().describe('Milliseconds since the start; negative during the countdown'),
  pairs: z.int(),
  board: z
    .object({ rows: z.int(), cols: z.int(), cells: Cells })
    .nullable()
    .describe('The opening board; null before the start, and while it is kept from this viewer'),
  rows: z.int(),
  cols: z.int(),
  seat: z.int().nullable().describe("The viewer's seat; null for a spectator"),
  settled: z.boolean(),
  catchingUpUntil: z
    .int()
    .optional()
    .describe("The server was absent. Until this time, a rival's earlier finish may still arrive"),
  rivals: z.array(Rival).optional().describe('For the player of a try: those to show beside it'),
  seats: z.array(
    z.object({
      runId: Id,
      racer: Racer,
      team: z.int().optional(),
      spared: z.int().optional().describe('How many pairs its head start has'),
      headStart: z
        .array(z.tuple([Cell, Cell]).readonly())
        .readonly()
        .optional()
        .describe('Those pairs, taken from the opening board in order. Sent with `log`'),
      progress: Progress,
      log: z.array(Entry).nullable().describe('Null where the viewer gets progress only'),
      result: RunResult.nullable(),
    }),
  ),
});
export type MatchView = z.infer<typeof MatchView>;

/** Moves that have not reached the server, from the place `seq` in their log on. */
export const Unsent = z.strictObject({
  seq: z.int().min(0),
  entries: z.array(z.strictObject({ command: Command, at: z.int().min(0) })).max(600),
  late: z.boolean().optional().describe('Give up any rank'),
});
export type Unsent = z.infer<typeof Unsent>;

export const Receipt = z.object({
  taken: z.int().describe('How many entries were added to the log'),
  as: z
    .enum(['in-time', 'delayed', 'late'])
    .describe('`delayed` moves count against others as made now. A `late` log is unranked'),
});
export type Receipt = z.infer<typeof Receipt>;

export const GameInProgress = z.object({
  matchId: Id,
  setup: SentSetup,
  seats: z.int(),
  links: z.int(),
  paused: z.boolean(),
  yieldsTo: z
    .enum(['any match', 'its own kind', 'nothing'])
    .describe('Starting such a match resigns this one'),
});
export type GameInProgress = z.infer<typeof GameInProgress>;
