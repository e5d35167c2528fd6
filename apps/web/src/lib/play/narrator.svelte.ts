import { tileName } from '$lib/board/names.ts';
import { i18n } from '$lib/i18n/index.svelte.ts';
import { sound } from '$lib/sound/sound.svelte.ts';
import {
  comboMultiplier,
  EMPTY,
  gemOf,
  HOURGLASS_MS,
  type Entry,
  type Game,
} from '@raiders/engine';

const SHOWN_MS = 2400;
const TOGETHER_MS = 400;

/** Tells the player what has happened: by sound, in a brief notice, and to a screen reader. */
export class Narrator {
  /** One move can bring two: a reshuffle and a new rule, say. */
  notices = $state.raw<{ text: string; at: number }[]>([]);
  /** For screen readers only. */
  spoken = $state('');
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(text: string): void {
    const at = performance.now();
    const together = this.notices.filter((old) => old.text !== text && at - old.at < TOGETHER_MS);
    this.notices = [...together.slice(-1), { text, at }];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.notices = []), SHOWN_MS);
  }

  refuse(text: string): void {
    sound.play('miss');
    this.show(text);
  }

  report(before: Game, after: Game, { command, shuffled }: Entry): void {
    const t = i18n.t.play;
    switch (command.kind) {
      case 'link':
      case 'bomb':
        if (after.pairsLeft === 0) sound.play('last', 0, 60);
        else sound.play(command.kind, after.combo, 4 + 4 * comboMultiplier(after.combo));
        this.spoken = t.removed(
          tileName(gemOf(before.board.cells[command.from] ?? EMPTY), before.rules),
          after.pairsLeft,
        );
        if (!shuffled) return;
        sound.play('shuffle');
        return this.show(t.reshuffled);
      case 'shuffle':
        sound.play('shuffle');
        return this.show(t.shuffled);
      case 'hourglass':
        sound.play('hourglass');
        return this.show(t.timeAdded(HOURGLASS_MS / 1000));
      case 'undo':
        sound.play('select');
        return this.show(t.undone);
      case 'compass':
        return sound.play('compass');
      default:
        command.kind satisfies 'pause' | 'resume' | 'resign' | 'attack' | 'hit';
    }
  }
}
