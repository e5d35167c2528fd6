<!-- @component The host's buttons, for whatever the party is doing. -->
<script lang="ts">
  import { explain, i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { ask } from '$lib/ui/question.svelte.ts';
  import { doubleTaps } from '$lib/ui/taps.ts';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import type { PartySettings, PartyView } from '@raiders/protocol';
  import type { LiveParty } from './party.svelte.ts';
  import Roster from './Roster.svelte';
  import Settings from './Settings.svelte';
  import { words } from './words.ts';

  let { party, view }: { party: LiveParty; view: PartyView } = $props();

  const t = $derived(words.t);
  const { phase, settings } = $derived(view);
  const isDoubleTap = doubleTaps();
  let dialog = $state<'settings' | 'players' | null>(null);

  const configure = (settings: Partial<PartySettings>) =>
    party.steer({ kind: 'configure', settings }).catch((error) => toast(explain(error), 'error'));

  async function switchNames() {
    const generatedNames = !settings.generatedNames;
    const question = {
      title: t.renameTitle,
      lines: [t.renameNote],
      yes: t.rename,
      no: i18n.t.common.cancel,
    };
    if (!generatedNames || view.players === 0 || (await ask(question)))
      await configure({ generatedNames });
  }

  async function end() {
    if (await ask({ title: t.endTitle, lines: [t.endNote], yes: t.end, no: t.keepGoing }))
      await party.steer({ kind: 'end' });
  }
</script>

{#snippet names()}
  <Button
    variant="secondary"
    size="small"
    icon="user"
    onclick={() => isDoubleTap('names') || switchNames()}
  >
    {t.names}: {settings.generatedNames ? t.madeUpNames : t.ownNames}
  </Button>
{/snippet}

{#if phase === 'lobby'}
  <Button variant="secondary" size="small" icon="map" onclick={() => (dialog = 'settings')}>
    {t.settings}
  </Button>
  {@render names()}
  <Button
    variant="secondary"
    size="small"
    icon="plus"
    onclick={() => party.steer({ kind: 'add-bots' })}
  >
    {t.addBots}
  </Button>
{:else}
  <Button variant="secondary" size="small" icon="user" onclick={() => (dialog = 'players')}>
    {t.everybody}
  </Button>
{/if}
{#if phase !== 'podium'}
  <Button
    variant="secondary"
    size="small"
    icon="lock"
    onclick={() => isDoubleTap('door') || configure({ locked: !settings.locked })}
  >
    {settings.locked ? t.unlock : t.lock}
  </Button>
{/if}
{#if phase === 'round' || phase === 'break'}
  <Button variant="secondary" size="small" icon="flag" onclick={end}>{t.end}</Button>
{/if}
{#if phase === 'lobby'}
  <Button
    size="large"
    icon="play"
    disabled={view.players === 0}
    onclick={() => party.steer({ kind: 'start' })}
  >
    {t.start}
  </Button>
{:else if phase === 'break'}
  <Button icon="play" onclick={() => party.steer({ kind: 'next' })}>{t.next}</Button>
{:else if phase === 'podium' && !view.next}
  <Button icon="restart" onclick={() => party.steer({ kind: 'again' })}>{t.again}</Button>
{/if}

{#if dialog === 'settings' && phase === 'lobby'}
  <Dialog title={t.settings} --width="32rem" onclose={() => (dialog = null)}>
    <Settings {settings} onchange={configure} />
  </Dialog>
{:else if dialog === 'players'}
  <Dialog title={t.players(view.players)} --width="44rem" onclose={() => (dialog = null)}>
    <div class="stack"><Roster {party} roster={view.roster ?? []} />{@render names()}</div>
  </Dialog>
{/if}
