import { z } from 'zod';
import { EMOTES } from './constants.ts';
import { ERRORS, type ErrorCode, type LimitName } from './errors.ts';
import { Command, Entry, Id, MatchView, Player, Progress } from './match.ts';
import { NewsList } from './news.ts';
import { PartyView } from './party.ts';
import { RoomAction, RoomView } from './room.ts';
import { FriendsView } from './social.ts';

export const ErrorBody = z.object({
  error: z.enum(Object.keys(ERRORS) as ErrorCode[]),
  message: z.string(),

  limit: z.string().optional().describe('The limit that was met') as z.ZodOptional<
    z.ZodType<LimitName>
  >,
});

const MatchTopic = z.string().regex(/^match:[\w-]{1,32}$/);
const RoomTopic = z.string().regex(/^room:[A-Z\d]{5}$/);
const PartyTopic = z.string().regex(/^party:[A-Z\d]{5}$/);
const Topic = z.union([MatchTopic, RoomTopic, PartyTopic, z.enum(['friends', 'news'])]);

export const ClientMessage = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('follow'), topic: Topic }),
  z.strictObject({ type: z.literal('unfollow'), topic: Topic }),
  z.object({
    type: z.literal('move'),
    topic: MatchTopic,
    seat: z.int().min(0),
    seq: z.int().min(0).describe('The place in the log that this command takes, from 0'),
    at: z.int().min(0).describe('Milliseconds since the player saw the board'),
    command: Command,
  }),
  z.strictObject({ type: z.literal('act'), topic: RoomTopic, action: RoomAction }),
  z.strictObject({ type: z.literal('ping') }),
]);
export type ClientMessage = z.infer<typeof ClientMessage>;
export type Move = Extract<ClientMessage, { type: 'move' }>;

export const ServerMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), player: Player, build: z.string() }),
  z.object({ type: z.literal('pong') }),
  z.object({ type: z.literal('match'), topic: Topic, match: MatchView }),
  z
    .object({
      type: z.literal('entries'),
      topic: Topic,
      seat: z.int(),
      seq: z.int(),
      entries: z.array(Entry),
    })
    .describe('Committed entries from `seq` on. To their own player, this is the acknowledgement'),
  z.object({ type: z.literal('progress'), topic: Topic, seat: z.int(), progress: Progress }),
  z.object({ type: z.literal('room'), topic: Topic, room: RoomView }),
  z.object({ type: z.literal('party'), topic: Topic, party: PartyView }),
  z.object({ type: z.literal('emote'), topic: Topic, member: Id, emote: z.enum(EMOTES) }),
  z.object({ type: z.literal('friends'), topic: Topic, friends: FriendsView }),
  z.object({ type: z.literal('news'), topic: Topic, news: NewsList }),
  ErrorBody.extend({
    type: z.literal('refused'),
    topic: Topic.optional(),
    seq: z.int().optional(),
  }),
]);
export type ServerMessage = z.infer<typeof ServerMessage>;
