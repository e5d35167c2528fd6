import { countPairs, parseBoard } from './board.ts';
import { GEM_COUNT, gemRange } from './gems.ts';
import { rulesFor } from './step.ts';
import { ATTACKS, type Attack, type Bag, type Layout, type Rules, type Tile } from './types.ts';

/** A battle on this layout: its rules, and the layout to deal, which has the attack tiles. */
export function battleFor(
  layout: Layout,
  { props }: { seats: number; props?: Bag },
): { rules: Rules; layout: Layout } {
  const spare = gemRange(1, GEM_COUNT).filter((gem) => !layout.gems.includes(gem));
  const attacks = Object.fromEntries(ATTACKS.map((attack, i) => [attack, spare[i]])) as Record<
    Attack,
    Tile
  >;
  const pairs = countPairs(parseBoard(layout.shape));
  const armed = Math.round(pairs / 10);
  const gems = Array.from({ length: pairs }, (_, pair) =>
    pair < armed
      ? attacks[ATTACKS[pair % ATTACKS.length] as Attack]
      : (layout.gems[pair % layout.gems.length] as Tile),
  );
  return {
    rules: { ...rulesFor(layout, { props }), version: 2, attacks },
    layout: { ...layout, gems },
  };
}
