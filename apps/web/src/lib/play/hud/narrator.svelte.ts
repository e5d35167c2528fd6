import { EMPTY, gemOf, HOURGLASS_MS, type Entry, type Game } from '@raiders/engine';
import { tileName } from '$lib/board/tiles.ts';
import { t } from '$lib/kit/i18n.svelte.ts';
import { sound } from '$lib/kit/sound/sound.svelte.ts';

const SHOWN_MS = 2400;
const TOGETHER_MS = 400;

/** Tells the player what has happened: by sound, in a brief notice, and to a screen reader. */
export class Narrator {
  /** One move can bring two notices, such as a reshuffle and a new shift rule. */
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
    switch (command.kind) {
      case 'link':
      case 'bomb':
        if (after.pairsLeft === 0) sound.play('last', 0, 60);
        else sound.play(command.kind, after.combo, 4 + 4 * Math.min(after.combo || 1, 5));
        this.spoken = t.play.removed(
          tileName(gemOf(before.board.cells[command.from] ?? EMPTY), before.rules),
          after.pairsLeft,
        );
        return this.#reportDeadEnd(shuffled);
      case 'relic':
        sound.play('last');
        return this.#reportDeadEnd(shuffled);
      case 'shuffle':
        sound.play('shuffle');
        return this.show(t.play.shuffled);
      case 'hourglass':
        sound.play('hourglass');
        return this.show(t.play.timeAdded(HOURGLASS_MS / 1000));
      case 'undo':
        sound.play('select');
        return this.show(t.play.undone);
      case 'compass':
        return sound.play('compass');
      default:
        command.kind satisfies 'pause' | 'resume' | 'resign' | 'attack' | 'hit';
    }
  }

  #reportDeadEnd(shuffled: Entry['shuffled']): void {
    if (!shuffled) return;
    sound.play('shuffle');
    this.show(t.play.reshuffled);
  }
}
