<!-- @component The host's choice of rules: three presets, and the rest folded away. -->
<script lang="ts">
  import { RACE_DIMENSIONS, RACE_SIZES, SHIFT_RULES, type ShiftRule } from '@raiders/engine';
  import {
    BEST_OF,
    ROOM_SEATS,
    SCORINGS,
    SERIES_SETTINGS,
    TEAM_FORMATS,
    teamSeats,
    teamSizes,
    type RoomSettings,
    type RoomView,
  } from '@raiders/protocol';
  import MapPicker from '$lib/common/rooms/MapPicker.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { selecting } from '$lib/kit/input.ts';
  import { ask } from '$lib/kit/overlays.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { presetOf, PRESETS, shiftName, type Preset } from '../../rules.ts';
  import { isDecided, type LiveRoom } from '../room.svelte.ts';

  let { room, view }: { room: LiveRoom; view: RoomView } = $props();

  const settings = $derived(view.settings);
  const preset = $derived(presetOf(settings));
  const fewest = $derived(Math.max(ROOM_SEATS.min, view.members.length));
  const seatCounts = $derived(
    Array.from({ length: ROOM_SEATS.max - fewest + 1 }, (_, more) => fewest + more),
  );
  const formats = $derived(
    TEAM_FORMATS.filter((one) => one === 'none' || teamSeats(one) >= fewest),
  );
  const sides = $derived(teamSizes(settings.teams).length || settings.seats);
  const sizes = RACE_SIZES.map((value) => {
    const { rows, cols } = RACE_DIMENSIONS[value];
    return { value, label: `${rows}×${cols}` };
  });

  const options = <Value,>(values: readonly Value[], label: (value: Value) => string = String) =>
    values.map((value) => ({ value, label: label(value) }));
  const offOn = $derived(options([false, true], (on) => (on ? t.race.on : t.race.off)));

  /**
   * Incremented to redraw the choices after a cancelled change, since the browser has already moved
   * the radio button.
   */
  let cancellations = $state(0);

  async function change(wanted: Partial<RoomSettings>) {
    const scores = [...view.members, ...(view.departed ?? []), ...(view.teams ?? [])];
    const midway = !isDecided(view) && scores.some(({ wins, points }) => wins || points);
    const wipes = midway && SERIES_SETTINGS.some((key) => key in wanted);
    const { title, note, yes } = t.race.newSeries;
    if (!wipes || (await ask({ title, lines: [note], yes, no: t.common.cancel })))
      room.act({ kind: 'configure', settings: wanted });
    else cancellations++;
  }
</script>

<fieldset
  class="stack"
  style:--gap="0.6rem"
  disabled={session.status !== 'online'}
  aria-label={t.race.rules}
>
  <div class="stack" style:--gap="0.25rem">
    <Choice
      label={t.race.preset}
      hideLabel
      options={options(Object.keys(PRESETS) as Preset[], (name) => t.race.presets[name])}
      value={preset}
      onchange={(name) => change(PRESETS[name])}
    />
    <small class="muted centered">{t.race.presetNotes[preset]}</small>
  </div>
  <details>
    <summary>{t.race.customise}</summary>
    <div class="stack" style:--gap="0.6rem">
      <MapPicker value={settings.map} onchange={(map) => change({ map })} />
      {#if settings.map === 'rectangle'}
        <Choice
          label={t.race.size}
          hideLabel
          options={sizes}
          value={settings.size}
          onchange={(size) => change({ size })}
        />
      {/if}
      {#key cancellations}
        <Choice
          label={t.race.teams}
          options={options(formats, (format) => (format === 'none' ? t.race.off : format))}
          value={settings.teams}
          onchange={(teams) => change({ teams, seats: ROOM_SEATS.max })}
        />
        <div class="pair">
          <Choice
            label={t.race.series}
            options={options(BEST_OF)}
            value={settings.bestOf}
            onchange={(bestOf) => change({ bestOf })}
          />
          <Choice
            label={t.race.openToAll}
            options={offOn}
            value={settings.open}
            onchange={(open) => change({ open })}
          />
        </div>
        {#if settings.bestOf > 1 && (sides > 2 || settings.scoring === 'points')}
          <Choice
            label={t.race.scoring}
            options={options(SCORINGS, (scoring) => t.race.scorings[scoring])}
            value={settings.scoring}
            onchange={(scoring) => change({ scoring })}
          />
          {#if settings.scoring === 'points'}<small class="muted">{t.race.pointsNote}</small>{/if}
        {/if}
      {/key}

      <Choice
        label={t.race.attacks}
        options={offOn}
        value={settings.mode === 'battle'}
        onchange={(on) => change({ mode: on ? 'battle' : 'classic' })}
      />
      <div class="pair">
        <Choice
          label={t.race.headStarts}
          options={offOn}
          value={settings.headStarts}
          onchange={(headStarts) => change({ headStarts })}
        />
        <Choice
          label={t.race.props}
          options={offOn}
          value={settings.props}
          onchange={(props) => change({ props })}
        />
      </div>
      {#if settings.teams === 'none'}
        <Choice
          label={t.race.seats}
          options={options(seatCounts)}
          value={settings.seats}
          onchange={(seats) => change({ seats })}
        />
      {/if}
      {#if settings.map === 'rectangle'}
        <label>
          {t.race.shift}
          <select
            {@attach selecting(settings.shift)}
            onchange={({ currentTarget }) => change({ shift: currentTarget.value as ShiftRule })}
          >
            {#each SHIFT_RULES as rule (rule)}<option value={rule}>
                {shiftName(rule)}
              </option>{/each}
          </select>
        </label>
      {/if}
    </div>
  </details>
</fieldset>

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .pair > :global(*) {
    flex: 1 1 auto;
  }
  summary {
    color: var(--accent);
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
