import type { Player } from '@raiders/engine';
import {
  Refusal,
  ROOM_CODE_LENGTH,
  type Language,
  type PartyAction,
  type PartySettings,
} from '@raiders/protocol';
import { newCode } from '../accounts/codes.ts';
import type { Context } from '../context.ts';
import type { Tx } from '../db/transaction.ts';
import { throttle } from '../http/throttle.ts';
import type { Matches } from '../matches/matches.ts';
import { addBots, copyMembers, generateAllNames, join, remove } from './members.ts';
import { isEverybodyDone, type Party } from './party.ts';
import { resumeRounds, scoreRound, startRound } from './rounds.ts';
import { insertParty, lockParty, readParty, saveParty, type Snapshot } from './store.ts';

const DEFAULT_SETTINGS: PartySettings = {
  rounds: 3,
  difficulty: 'normal',
  map: 'rectangle',
  locked: false,
  generatedNames: false,
};

/**
 * Applies changes to parties. A party advances by the deadline in its row, even if its host has
 * gone.
 */
export class Parties {
  readonly context: Context;

  constructor(private readonly matches: Matches) {
    this.context = matches.context;
    this.context.uptime.onReturn((...absence) => resumeRounds(this.context, ...absence));
  }

  /** Refuses a host or an address that has opened too many today. */
  async checkLimits(hostId: string, address: string): Promise<void> {
    await throttle(this.context, 'partiesPerHostPerDay', hostId);
    await throttle(this.context, 'partiesPerAddressPerDay', address);
  }

  async create(
    tx: Tx,
    hostId: string,
    language: Language,
    chosen?: Partial<PartySettings>,
  ): Promise<string> {
    let code: string;
    do code = newCode(ROOM_CODE_LENGTH);
    while (!(await insertParty(tx, code, hostId)));
    const settings = { ...DEFAULT_SETTINGS, ...chosen };
    const party: Party = {
      phase: { is: 'lobby' },
      settings,
      language,
      round: 0,
      next: null,
      interrupted: false,
    };
    await saveParty(this.context, tx, code, party);
    return code;
  }

  join(code: string, player: Player, nickname: string): Promise<void> {
    return this.context.db.transaction(async (tx) => {
      const locked = await lockParty(tx, code);
      await join(this.context, tx, code, locked, player, nickname);
      await saveParty(this.context, tx, code, locked.party);
    });
  }

  /**
   * Returns the code of the party that the members are in afterwards, which is new after `again`.
   */
  hostAction(code: string, playerId: string, action: PartyAction): Promise<string> {
    return this.context.db.transaction(async (tx) => {
      const { party, hostId } = await lockParty(tx, code);
      if (playerId !== hostId) throw new Refusal('not-host');
      const changed = await this.#act(tx, code, party, hostId, action);
      await saveParty(this.context, tx, code, changed);
      return changed.next ?? code;
    });
  }

  /**
   * Ends a round or a break whose time is up, or a round in which everybody is done, and deletes a
   * party that has been idle for a week. Otherwise it does nothing, so any node may call it.
   */
  advance(code: string): Promise<void> {
    const { db, clock } = this.context;
    return db.transaction(async (tx) => {
      const { party, dueAt } = await lockParty(tx, code);
      const { phase } = party;
      if (clock.now() < dueAt && !this.isRoundOver(await readParty(tx, code))) return;
      if ('endsAt' in phase)
        await saveParty(this.context, tx, code, await this.#moveOn(tx, code, party));
      else await tx.party.deleteMany({ where: { code } });
    });
  }

  /** Whether a round may end before its time. */
  isRoundOver({ party: { phase }, members }: Snapshot): boolean {
    const { clock, limits, uptime } = this.context;
    if (phase.is !== 'round') return false;
    const graceMs = uptime.isCatchingUp(phase.startsAt) ? Infinity : limits.partyGraceMs;
    return isEverybodyDone(phase, members, clock.now(), graceMs);
  }

  async #moveOn(tx: Tx, code: string, party: Party): Promise<Party> {
    const { clock, limits } = this.context;
    if (party.phase.is !== 'round') return startRound(this.matches, tx, code, party);
    await scoreRound(this.matches, tx, code, party.phase);
    if (party.round >= party.settings.rounds) return { ...party, phase: { is: 'podium' } };
    return { ...party, phase: { is: 'break', endsAt: clock.now() + limits.partyBreakMs } };
  }

  async #act(
    tx: Tx,
    code: string,
    party: Party,
    hostId: string,
    action: PartyAction,
  ): Promise<Party> {
    const { phase, settings, language } = party;
    switch (action.kind) {
      case 'configure':
        if (phase.is !== 'lobby' && (action.settings.rounds ?? settings.rounds) !== settings.rounds)
          throw new Refusal('race-running');
        if (action.settings.generatedNames && !settings.generatedNames)
          await generateAllNames(tx, code, language);
        return { ...party, settings: { ...settings, ...action.settings } };
      case 'remove':
        await remove(tx, code, action.member, action.mayReturn);
        return party;
      case 'hand-back':
        await tx.partyMember.updateMany({
          where: { code, id: action.member, playerId: { not: null } },
          data: { vacant: true },
        });
        return party;
      case 'add-bots':
        if (phase.is !== 'podium') await addBots(this.context, tx, code, party);
        return party;
      case 'start':
        if (phase.is !== 'lobby') return party;
        if ((await readParty(tx, code)).members.every(({ removed }) => removed))
          throw new Refusal('party-empty');
        return this.#moveOn(tx, code, party);
      case 'next':
        return phase.is === 'break' ? this.#moveOn(tx, code, party) : party;
      case 'end': {
        if (phase.is === 'round') await scoreRound(this.matches, tx, code, phase);
        // A round that is ended in its countdown was never played.
        const round =
          party.round - Number(phase.is === 'round' && this.context.clock.now() < phase.startsAt);
        return { ...party, round, phase: { is: round > 0 ? 'podium' : 'lobby' } };
      }
      case 'again': {
        // Start a new party, so that these results stay at their link.
        if (phase.is !== 'podium' || party.next) return party;
        const next = await this.create(tx, hostId, language, settings);
        await copyMembers(tx, code, next);
        return { ...party, next };
      }
    }
  }
}
