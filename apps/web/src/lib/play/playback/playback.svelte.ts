import { changeTimesOf, momentAt, type Timeline } from './timeline.ts';

const SPEEDS = [1, 2, 4, 0.5];

/** A position in a timeline, which runs while `playing`. Create it while a component starts. */
export class Playback {
  playing = $state(false);
  speed = $state(1);
  #time = $state(0);
  readonly #timeline: () => Timeline;

  readonly duration = $derived.by(() => this.#timeline().duration);
  readonly time = $derived(Math.min(this.#time, this.duration));
  readonly moment = $derived.by(() => momentAt(this.#timeline(), this.time));

  constructor(timeline: () => Timeline) {
    this.#timeline = timeline;
    $effect(() => {
      if (!this.playing) return;
      let last = performance.now();
      const advance = () => {
        const now = performance.now();
        // Capped, because a hidden tab draws no frames and should not skip ahead on return.
        this.#time = this.time + Math.min(now - last, 250) * this.speed;
        last = now;
        if (this.#time >= this.duration) this.playing = false;
        else frame = requestAnimationFrame(advance);
      };
      let frame = requestAnimationFrame(advance);
      return () => cancelAnimationFrame(frame);
    });
  }

  toggle(): void {
    if (!this.playing && this.time >= this.duration) this.#time = 0;
    this.playing = !this.playing;
  }

  seek(time: number): void {
    this.playing = false;
    this.#time = time;
  }

  /** To the next or the previous change of the board. */
  step(direction: 1 | -1): void {
    const times = changeTimesOf(this.#timeline());
    const next =
      direction > 0
        ? times.find((time) => time > this.time)
        : times.findLast((time) => time < this.time);
    this.seek(next ?? this.time);
  }

  changeSpeed(): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? 1;
  }
}
