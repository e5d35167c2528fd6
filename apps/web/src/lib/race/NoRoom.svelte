<!-- @component Says why there is no room to enter, and leads on. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import type { Snippet } from 'svelte';
  import JoinForm from './JoinForm.svelte';
  import LastRace from './LastRace.svelte';
  import { openRoom } from './paths.ts';
  import { words } from './words.ts';

  interface Props {
    cause: 'bad-room-code' | 'room-unknown' | 'room-closed' | 'not-welcome';
    code?: string;
    /** A closed room's last race. */
    matchId?: string | null;
    /** Says more than the cause does. */
    instead?: Snippet;
  }
  let { cause, code, matchId, instead }: Props = $props();

  const t = $derived(words.t);

  // A party's code is typed where a room's is.
  $effect(() => {
    if (cause !== 'room-unknown' || !code) return;
    let wanted = true;
    api('GET /api/parties/:code', { params: { code } }).then(
      (party) => (wanted ? goto(`/party/${party.code}`, { replaceState: true }) : undefined),
      () => {},
    );
    return () => {
      wanted = false;
    };
  });
</script>

<Page title={code ? t.room(code) : t.title} scene="samarkand" back="/race" width="28rem">
  <Panel>
    <div class="stack">
      {#if instead}{@render instead()}{:else}<Notice
          art={cause === 'room-closed' ? 'chest-closed' : 'compass'}
          text={i18n.t.errors[cause]}
        >
          <Button icon="plus" onclick={() => openRoom()}>{t.create}</Button>
          <Button variant="secondary" href="/race">{t.another}</Button>
        </Notice>{/if}
      {#if cause === 'bad-room-code' || cause === 'room-unknown'}<JoinForm />{/if}
    </div>
  </Panel>
  {#if matchId}<LastRace {matchId} />{/if}
</Page>
