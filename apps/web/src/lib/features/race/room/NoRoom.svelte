<!-- @component Says why there is no room to enter, and leads on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import Page from '$lib/common/page/Page.svelte';
  import JoinForm from '$lib/common/rooms/JoinForm.svelte';
  import { openRoom } from '$lib/common/rooms/paths.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import LastRace from './result/LastRace.svelte';

  interface Props {
    cause: 'bad-room-code' | 'room-unknown' | 'room-closed' | 'not-welcome';
    code?: string;
    /** A closed room's last race. */
    matchId?: string | null;
    /** Shown in place of the default notice. */
    instead?: Snippet;
  }
  let { cause, code, matchId, instead }: Props = $props();

  // Party codes are typed into the same field as room codes, so check for a party.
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

<Page title={code ? t.race.room(code) : t.race.title} scene="samarkand" back="/race" width="28rem">
  <Panel>
    <div class="stack">
      {#if instead}{@render instead()}{:else}<Notice
          art={cause === 'room-closed' ? 'chest-closed' : 'compass'}
          text={t.errors[cause]}
        >
          <Button icon="plus" onclick={() => openRoom()}>{t.race.create}</Button>
          <Button variant="secondary" href="/race">{t.race.another}</Button>
        </Notice>{/if}
      {#if cause === 'bad-room-code' || cause === 'room-unknown'}<JoinForm />{/if}
    </div>
  </Panel>
  {#if matchId}<LastRace {matchId} />{/if}
</Page>
