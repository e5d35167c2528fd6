<!-- @component What the host chooses before the first round. -->
<script lang="ts">
  import MapPicker from '$lib/race/MapPicker.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { DIFFICULTIES } from '@raiders/engine';
  import { PARTY_ROUNDS, type PartySettings } from '@raiders/protocol';
  import { words } from './words.ts';

  interface Props {
    settings: PartySettings;
    onchange: (change: Partial<PartySettings>) => unknown;
  }
  let { settings, onchange }: Props = $props();

  const t = $derived(words.t);
  const rounds = Array.from({ length: PARTY_ROUNDS.max }, (_, i) => ({
    value: i + 1,
    label: `${i + 1}`,
  }));
</script>

<div class="stack" style:--gap="0.6rem">
  <Choice
    label={t.rounds}
    options={rounds}
    value={settings.rounds}
    onchange={(rounds) => onchange({ rounds })}
  />
  <Choice
    label={t.difficulty}
    options={DIFFICULTIES.map((value) => ({ value, label: t.difficulties[value] }))}
    value={settings.difficulty}
    onchange={(difficulty) => onchange({ difficulty })}
  />
  <MapPicker value={settings.map} onchange={(map) => onchange({ map })} />
</div>
