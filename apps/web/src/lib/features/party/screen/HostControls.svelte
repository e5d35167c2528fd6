<!-- @component The host's buttons, for whatever the party is doing. -->
<script lang="ts">
  import { DIFFICULTIES } from '@raiders/engine';
  import { PARTY_ROUNDS, PartySettings, type PartyView } from '@raiders/protocol';
  import MapPicker from '$lib/common/rooms/MapPicker.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { toastError } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { doubleTaps } from '$lib/kit/input.ts';
  import { ask } from '$lib/kit/overlays.svelte.ts';
  import type { LiveParty } from '../party.svelte.ts';
  import Roster from './Roster.svelte';

  let { party, view }: { party: LiveParty; view: PartyView } = $props();

  const ROUNDS = Array.from({ length: PARTY_ROUNDS.max }, (_, i) => ({
    value: i + 1,
    label: `${i + 1}`,
  }));

  const { phase, settings } = $derived(view);
  const isDoubleTap = doubleTaps();
  let dialog = $state<'settings' | 'players' | null>(null);

  const configure = (settings: Partial<PartySettings>) =>
    party.act({ kind: 'configure', settings }).catch(toastError);

  async function switchNames() {
    const generatedNames = !settings.generatedNames;
    const question = {
      title: t.party.renameTitle,
      lines: [t.party.renameNote],
      yes: t.party.rename,
      no: t.common.cancel,
    };
    if (!generatedNames || view.players === 0 || (await ask(question)))
      await configure({ generatedNames });
  }

  async function end() {
    if (
      await ask({
        title: t.party.endTitle,
        lines: [t.party.endNote],
        yes: t.party.end,
        no: t.party.keepGoing,
      })
    )
      await party.act({ kind: 'end' });
  }
</script>

{#snippet names()}
  <Button
    variant="secondary"
    size="small"
    icon="user"
    onclick={() => isDoubleTap('names') || switchNames()}
  >
    {t.party.names}: {settings.generatedNames ? t.party.madeUpNames : t.party.ownNames}
  </Button>
{/snippet}

{#if phase === 'lobby'}
  <Button variant="secondary" size="small" icon="map" onclick={() => (dialog = 'settings')}>
    {t.party.settings}
  </Button>
  {@render names()}
  <Button
    variant="secondary"
    size="small"
    icon="plus"
    onclick={() => party.act({ kind: 'add-bots' })}
  >
    {t.party.addBots}
  </Button>
{:else}
  <Button variant="secondary" size="small" icon="user" onclick={() => (dialog = 'players')}>
    {t.party.everybody}
  </Button>
{/if}
{#if phase !== 'podium'}
  <Button
    variant="secondary"
    size="small"
    icon="lock"
    onclick={() => isDoubleTap('door') || configure({ locked: !settings.locked })}
  >
    {settings.locked ? t.party.unlock : t.party.lock}
  </Button>
{/if}
{#if phase === 'round' || phase === 'break'}
  <Button variant="secondary" size="small" icon="flag" onclick={end}>{t.party.end}</Button>
{/if}
{#if phase === 'lobby'}
  <Button
    size="large"
    icon="play"
    disabled={view.players === 0}
    onclick={() => party.act({ kind: 'start' })}
  >
    {t.party.start}
  </Button>
{:else if phase === 'break'}
  <Button icon="play" onclick={() => party.act({ kind: 'next' })}>{t.party.next}</Button>
{:else if phase === 'podium' && !view.next}
  <Button icon="restart" onclick={() => party.act({ kind: 'again' })}>{t.party.again}</Button>
{/if}

{#if dialog === 'settings' && phase === 'lobby'}
  <Dialog title={t.party.settings} --width="32rem" onclose={() => (dialog = null)}>
    <div class="stack" style:--gap="0.6rem">
      <Choice
        label={t.party.rounds}
        options={ROUNDS}
        value={settings.rounds}
        onchange={(rounds) => configure({ rounds })}
      />
      <Choice
        label={t.party.difficulty}
        options={DIFFICULTIES.map((value) => ({ value, label: t.party.difficulties[value] }))}
        value={settings.difficulty}
        onchange={(difficulty) => configure({ difficulty })}
      />
      <MapPicker value={settings.map} onchange={(map) => configure({ map })} />
    </div>
  </Dialog>
{:else if dialog === 'players'}
  <Dialog title={t.party.players(view.players)} --width="44rem" onclose={() => (dialog = null)}>
    <div class="stack"><Roster {party} roster={view.roster} ranked />{@render names()}</div>
  </Dialog>
{/if}
