import { z } from 'zod';
import { CLUB_EMBLEMS } from './constants.ts';
import { Day, Player } from './match.ts';

export const ClubHeading = z.object({
  code: z.string().describe('Its current one. Whoever has it can join'),
  name: z.string(),
  emblem: z.enum(CLUB_EMBLEMS),
});
export type ClubHeading = z.infer<typeof ClubHeading>;

export const ClubSummary = ClubHeading.extend({ members: z.int() });
export type ClubSummary = z.infer<typeof ClubSummary>;

/** All that somebody who is not a member is shown. */
export const ClubInvitation = ClubSummary.extend({ owner: Player.nullable() });
export type ClubInvitation = z.infer<typeof ClubInvitation>;

export const ClubSettings = z.object({
  name: z.string().max(1000),
  emblem: ClubHeading.shape.emblem,
  fair: z
    .boolean()
    .describe("Points allow for each member's form. Otherwise they go by time alone"),
});
export type ClubSettings = z.infer<typeof ClubSettings>;

const ClubRow = z.object({
  player: Player,
  points: z.int().describe('The sum of their best five days'),
  place: z.int().nullable().describe('Null until they have points. Equal points share a place'),
  days: z.array(z.int().nullable()).describe('The points of each day, from Monday'),
  climbed: z.int().describe('The places that they have gained today'),
  todayMs: z.int().nullable().describe("Their time on today's board, if they have cleared it"),
  titles: z.int().describe('The weeks that they have won here'),
  online: z.boolean(),
  blocked: z.boolean().describe('I have blocked them'),
});
export type ClubRow = z.infer<typeof ClubRow>;

const ClubTitle = z.object({
  week: Day.describe('Its Monday'),
  player: Player.nullable().describe('Null if they have been deleted or banned'),
  points: z.int(),
});
export type ClubTitle = z.infer<typeof ClubTitle>;

export const ClubView = ClubInvitation.extend({
  fair: ClubSettings.shape.fair,
  week: Day.describe('The Monday of this week, in UTC'),
  today: z.int().describe('0 on a Monday, and 6 on a Sunday'),
  endsInMs: z.int(),
  table: z.array(ClubRow).describe('Every member, best first'),
  champions: z.array(ClubTitle).describe('Of the latest weeks, newest first'),
  race: z.string().nullable().describe('The page of a race that a member has just called'),
});
export type ClubView = z.infer<typeof ClubView>;
