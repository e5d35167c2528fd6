import { seededRandom, type Random } from '@raiders/engine';

export interface Action<Actor, World> {
  /** How likely it is, among those that can be done. */
  readonly weight: number;
  can(actor: Actor, world: World): unknown;
  run(actor: Actor, world: World): unknown;
}

/** The choices of a world, all drawn from its seed. */
export class Choices {
  readonly random: Random;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  chance = (): boolean => this.random() < 0.5;
  pick = <Item>(items: readonly Item[]): Item =>
    items[Math.floor(this.random() * items.length)] as Item;

  /** Gives the action with its name. */
  pickAction<Actor>(actions: Record<string, Action<Actor, this>>, actor: Actor) {
    const possible = Object.entries(actions).filter(([, { can }]) => can(actor, this));
    let roll = this.random() * possible.reduce((sum, [, { weight }]) => sum + weight, 0);
    return possible.find(([, { weight }]) => (roll -= weight) < 0) ?? [];
  }
}
