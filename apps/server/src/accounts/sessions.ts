import { Refusal } from '@raiders/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import { deleteInBatches } from '../db/batches.ts';
import { prepared, type Sql } from '../db/sql.ts';
import { afterCommit, type SqlTx, type Tx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { originOf } from '../http/addresses.ts';
import { Feed, Topics, type Subscriber } from '../live/feed.ts';
import type { Caller } from '../live/peer.ts';
import { newToken, sha256 } from '../ops/random.ts';
import { dayOf } from '../ops/time.ts';
import { DEVICE_ID, deviceIdOf, NEW_UNTIL } from './devices.ts';
import { cancelPasswordRequest } from './password-requests.ts';
import { lockPlayers, PLAYER_JSON } from './players.ts';

interface Session extends Caller {
  readonly token: string;
  readonly renewedAt: Date;
}

const SESSION_COOKIE = 'raiders_session';
const BROWSER_COOKIE = 'raiders_device';
/** A device's time of last use is written at most this often. */
const RENEW_AFTER_MS = 10 * 60_000;
const USER_AGENT_LENGTH = 400;
const SWEPT_AT_ONCE = 500;

const SESSIONS = new Topics(
  'session',
  'SELECT 0 FROM "Session" JOIN "Player" ON id = "playerId" WHERE "tokenHash" = followed.key AND NOT banned',
);

/** How many session cookies are tried. Nobody runs this many servers on one host. */
const MOST_COOKIES = 20;

/**
 * Browsers share cookies among the ports of a host, so each server needs its own cookie name. It
 * comes from the random id of the database's first migration, which all nodes see.
 */
export async function sessionCookieOf(sql: Sql): Promise<string> {
  const [first] = await sql.$queryRaw<{ id: string }[]>(prepared`
    SELECT id FROM _prisma_migrations ORDER BY migration_name, id LIMIT 1`);
  return `${SESSION_COOKIE}_${sha256(first?.id ?? '').slice(0, 8)}`;
}

const browserOf = (request: FastifyRequest) => sha256(request.cookies[BROWSER_COOKIE] ?? '');
const userAgentOf = ({ headers }: FastifyRequest) =>
  (headers['user-agent'] ?? '').slice(0, USER_AGENT_LENGTH);

/**
 * Finds out who a request comes from. The cookie holds a random token, and the database only its
 * hash.
 */
export class Sessions {
  constructor(
    private readonly context: Context,
    private readonly publicUrl: string | undefined,
    private readonly cookie: string,
  ) {
    context.feeds.define(SESSIONS, { open: (tokenHash) => new SessionFeed(context, tokenHash) });
  }

  /** A ban keeps the session, since for a guest it is the only way back once the ban is lifted. */
  async find(request: FastifyRequest): Promise<Session | null> {
    for (const token of this.#tokensOf(request)) {
      const tokenHash = sha256(token);
      const [row] = await this.context.db.sql.$queryRaw<
        (Pick<Session, 'player' | 'banned' | 'renewedAt'> & { newUntil: Date | null })[]
      >(prepared`
        SELECT ${PLAYER_JSON} AS player, banned, "renewedAt", ${NEW_UNTIL} AS "newUntil"
        FROM "Session" JOIN "Player" ON "Player".id = "playerId"
        WHERE "tokenHash" = ${tokenHash} AND "renewedAt" > ${this.#oldest()}`);
      if (!row) continue;
      const isNew = Number(row.newUntil) > this.context.clock.now();
      const device = { id: deviceIdOf(tokenHash), tokenHash, isNew };
      return { ...row, token, device, topic: SESSIONS.of(tokenHash) };
    }
    return null;
  }

  /**
   * Also renews the session, so that it lasts a year from its last use, and moves it to this
   * server's cookie name.
   */
  async identify(request: FastifyRequest, reply: FastifyReply): Promise<Caller | null> {
    const { db, clock } = this.context;
    const session = await this.find(request);
    if (!session) return null;
    const { token, device, renewedAt } = session;
    const now = clock.now();
    const due = now - renewedAt.getTime() > RENEW_AFTER_MS;
    if (due) {
      await db.sql.$executeRaw(prepared`
        UPDATE "Session" SET "renewedAt" = ${new Date(now)}, "userAgent" = ${userAgentOf(request)}
        WHERE "tokenHash" = ${device.tokenHash}`);
    }
    // Only once a day, since a late answer could overwrite the cookie of a sign-in in another tab.
    const isNewDay = due && dayOf(now) !== dayOf(renewedAt.getTime());
    if (isNewDay || request.cookies[this.cookie] !== token)
      this.#setCookie(reply, this.cookie, token);
    return session;
  }

  /** Gives the request's browser a new session under a new token. The caller ends its old one. */
  async begin(tx: SqlTx, reply: FastifyReply, playerId: string, newUntil: Date | null = null) {
    const token = newToken();
    const tokenHash = sha256(token);
    const userAgent = userAgentOf(reply.request);
    await tx.$executeRaw(prepared`
      INSERT INTO "Session" ("tokenHash", "playerId", "renewedAt", "userAgent", "newUntil")
      VALUES (${tokenHash}, ${playerId}, ${new Date(this.context.clock.now())}, ${userAgent}, ${newUntil})`);
    afterCommit(tx, () => this.#setCookie(reply, this.cookie, token));
    return { id: deviceIdOf(tokenHash), userAgent };
  }

  /** The same, for a browser that has shown the password or the recovery code. See `knownBrowser`. */
  async beginWithProof(tx: Tx, reply: FastifyReply, playerId: string): Promise<void> {
    await this.begin(tx, reply, playerId);
    const seenAt = new Date(this.context.clock.now());
    const browser = reply.request.cookies[BROWSER_COOKIE] || newToken();
    const key = { playerId, tokenHash: sha256(browser) };
    await tx.knownBrowser.upsert({
      where: { playerId_tokenHash: key },
      create: { ...key, seenAt },
      update: { seenAt },
    });
    afterCommit(tx, () => this.#setCookie(reply, BROWSER_COOKIE, browser));
  }

  async endCurrent(tx: SqlTx, request: FastifyRequest): Promise<void> {
    const hashes = this.#hashesOf(request);
    if (hashes.length > 0) await this.#end(tx, Prisma.sql`"tokenHash" = ANY(${hashes})`);
  }

  /** Also clears the cookie. */
  async endThis(tx: Tx, reply: FastifyReply): Promise<void> {
    await this.endCurrent(tx, reply.request);
    afterCommit(tx, () => void reply.clearCookie(this.cookie, { path: '/' }));
  }

  /** Ends all of a player's sessions but the request's own. */
  async endOthers(tx: Tx, request: FastifyRequest, playerId: string): Promise<void> {
    // So that a handover which is under way cannot slip a device in.
    await lockPlayers(tx, [playerId]);
    await this.#end(
      tx,
      Prisma.sql`"playerId" = ${playerId} AND "tokenHash" <> ALL(${this.#hashesOf(request)})`,
    );
  }

  async endDevice(tx: Tx, playerId: string, deviceId: string): Promise<void> {
    await lockPlayers(tx, [playerId]);
    await this.#end(tx, Prisma.sql`"playerId" = ${playerId} AND ${DEVICE_ID} = ${deviceId}`);
  }

  /** Past the limit of devices, those that have gone unused the longest are signed out. */
  endOverflow(tx: Tx, playerId: string): Promise<void> {
    return this.#end(
      tx,
      Prisma.sql`"tokenHash" = ANY(ARRAY(
        SELECT "tokenHash" FROM "Session" WHERE "playerId" = ${playerId}
        ORDER BY "renewedAt" DESC OFFSET ${this.context.limits.devicesPerPlayer}))`,
    );
  }

  /**
   * After a password change: signs other devices out, and stops treating their browsers as known.
   */
  async forgetOtherDevices(tx: Tx, request: FastifyRequest, playerId: string): Promise<void> {
    await this.endOthers(tx, request, playerId);
    await tx.knownBrowser.deleteMany({
      where: { playerId, tokenHash: { not: browserOf(request) } },
    });
  }

  /** Returns the id of the request's browser, if it has signed in to this account before. */
  async knownBrowser(request: FastifyRequest, playerId: string): Promise<string | undefined> {
    const key = { playerId, tokenHash: browserOf(request) };
    return (
      await this.context.db.prisma.knownBrowser.findUnique({ where: { playerId_tokenHash: key } })
    )?.tokenHash;
  }

  async sweep(): Promise<void> {
    const { db, jobs, clock } = this.context;
    const expired = { where: { renewedAt: { lt: this.#oldest() } }, limit: SWEPT_AT_ONCE };
    await deleteInBatches(jobs, () => db.prisma.session.deleteMany(expired));
    await db.prisma.knownBrowser.deleteMany({ where: { seenAt: { lt: this.#oldest() } } });
    await db.prisma.handover.deleteMany({ where: { expiresAt: { lt: new Date(clock.now()) } } });
  }

  /**
   * Returns the request's session tokens, with this server's cookie first. A token under another
   * name may be ours too, as after a restore.
   */
  #tokensOf({ cookies }: FastifyRequest): string[] {
    const names = Object.keys(cookies).filter((name) => name.startsWith(SESSION_COOKIE));
    const tokens = new Set([this.cookie, ...names].flatMap((name) => cookies[name] || []));
    return [...tokens].slice(0, MOST_COOKIES);
  }

  #hashesOf(request: FastifyRequest): string[] {
    return this.#tokensOf(request).map(sha256);
  }

  async #end(tx: SqlTx, where: Prisma.Sql): Promise<void> {
    // The foreign key would delete their password request too, but without telling the other
    // devices.
    await cancelPasswordRequest(
      this.context,
      tx,
      Prisma.sql`"tokenHash" = ANY(ARRAY(SELECT "tokenHash" FROM "Session" WHERE ${where}))`,
    );
    const ending = await tx.$queryRaw<{ tokenHash: string }[]>(
      prepared`DELETE FROM "Session" WHERE ${where} RETURNING "tokenHash"`,
    );
    for (const { tokenHash } of ending) this.context.feeds.changed(tx, SESSIONS, tokenHash);
  }

  #oldest(): Date {
    return new Date(this.context.clock.now() - this.context.limits.sessionMs);
  }

  #setCookie(reply: FastifyReply, name: string, value: string): void {
    void reply.setCookie(name, value, {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      // A LAN is plain http, where a Secure cookie would never come back.
      secure: originOf(reply.request, this.publicUrl).startsWith('https:'),
      maxAge: this.context.limits.sessionMs / 1000,
    });
  }
}

/**
 * A feed that sends nothing. When its session is deleted or banned, the refusal closes the sockets
 * that follow it.
 */
class SessionFeed extends Feed {
  readonly version = 0;

  constructor(
    private readonly context: Context,
    private readonly tokenHash: string,
  ) {
    super(SESSIONS.of(tokenHash));
  }

  addSubscriber(subscriber: Subscriber): void {
    this.subscribers.set(subscriber, null);
  }

  protected async read(): Promise<void> {
    const [row] = await this.context.db.sql.$queryRaw<{ banned: boolean }[]>(prepared`
      SELECT banned FROM "Session" JOIN "Player" ON id = "playerId" WHERE "tokenHash" = ${this.tokenHash}`);
    if (!row || row.banned) throw new Refusal(row ? 'banned' : 'no-session');
  }
}
