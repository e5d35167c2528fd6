<!-- @component The host's choice of rules. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Choice from '$lib/ui/Choice.svelte';
  import { ask } from '$lib/ui/question.svelte.ts';
  import { RACE_DIMENSIONS, RACE_SIZES, SHIFT_RULES } from '@raiders/engine';
  import { BEST_OF, ROOM_SEATS, type RoomSettings, type RoomView } from '@raiders/protocol';
  import type { LiveRoom } from './room.svelte.ts';
  import { shiftName } from './rules.ts';
  import { words } from './words.ts';

  let { room, view }: { room: LiveRoom; view: RoomView } = $props();

  const t = $derived(words.t);
  const settings = $derived(view.settings);
  const fewest = $derived(Math.max(ROOM_SEATS.min, view.members.length));
  const seatCounts = $derived(
    Array.from({ length: ROOM_SEATS.max - fewest + 1 }, (_, more) => fewest + more),
  );
  const sizes = RACE_SIZES.map((value) => {
    const { rows, cols } = RACE_DIMENSIONS[value];
    return { value, label: `${rows}×${cols}` };
  });

  const numbered = <Value,>(values: readonly Value[]) =>
    values.map((value) => ({ value, label: String(value) }));
  const change = (settings: Partial<RoomSettings>) => room.act({ kind: 'configure', settings });

  /** Redraws the choice, whose radio button the browser has moved already. */
  let refusals = $state(0);

  async function changeSeries(bestOf: RoomSettings['bestOf']) {
    const midway =
      !view.championId && [...view.members, ...(view.departed ?? [])].some(({ wins }) => wins > 0);
    const { title, note, yes } = t.newSeries;
    if (!midway || (await ask({ title, lines: [note], yes, no: i18n.t.common.cancel })))
      change({ bestOf });
    else refusals++;
  }
</script>

<fieldset disabled={session.status !== 'online'} aria-label={t.rules}>
  <div class="wide">
    <Choice
      label={t.size}
      options={sizes}
      value={settings.size}
      onchange={(size) => change({ size })}
    />
  </div>
  <div class="wide">
    <Choice
      label={t.seats}
      options={numbered(seatCounts)}
      value={settings.seats}
      onchange={(seats) => change({ seats })}
    />
  </div>
  {#key refusals}<Choice
      label={t.series}
      options={numbered(BEST_OF)}
      value={settings.bestOf}
      onchange={changeSeries}
    />{/key}
  <Choice
    label={t.props}
    options={[
      { value: false, label: t.off },
      { value: true, label: t.on },
    ]}
    value={settings.props}
    onchange={(props) => change({ props })}
  />
  <label class="wide">
    {t.shift}
    <select bind:value={() => settings.shift, (shift) => change({ shift })}>
      {#each SHIFT_RULES as rule (rule)}<option value={rule}>
          {shiftName(rule)}
        </option>{/each}
    </select>
  </label>
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  fieldset > :global(*) {
    flex: 1 1 auto;
  }
  fieldset > .wide {
    flex-basis: 14.5rem;
  }
  label {
    display: grid;
    gap: 0.25rem;
    font-weight: 700;
  }
  select {
    width: 100%;
    height: 50px;
    padding: 0 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
    box-shadow: inset 0 1px 4px #0003;
  }
</style>
