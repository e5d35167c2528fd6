<!-- @component What a party is, and the ways to host or join one. -->
<script lang="ts">
  import { LIMITS } from '@raiders/protocol';
  import { goto } from '$app/navigation';
  import Page from '$lib/common/page/Page.svelte';
  import JoinForm from '$lib/common/rooms/JoinForm.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { i18n, t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { StoredValue } from '$lib/kit/storage.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { screenPath } from './party.svelte.ts';

  const STEP_ART = ['party', 'traveller', 'trophy'];

  /** The last party hosted here, so that a host who closed the tab can return to it. */
  const hosted = new StoredValue<string>('party', '');
  const current = hosted.value
    ? api('GET /api/parties/:code', { params: { code: hosted.value } }).catch(() => null)
    : null;

  async function host() {
    await session.ensurePlayer();
    hosted.value = (await api('POST /api/parties', { body: { language: i18n.language } })).code;
    await goto(screenPath(hosted.value));
  }
</script>

<Page title={t.party.title} art="party" scene="dunhuang" back="/race">
  <Panel tone="night">
    <div class="stack centered">
      <ol>
        {#each t.party.steps as step, index (index)}
          <li><img src="/art/{STEP_ART[index]}.svg" alt="" width="88" height="88" />{step}</li>
        {/each}
      </ol>
      <p>{t.party.pitch(LIMITS.partyPlayers)}</p>
      <Button size="large" icon="play" onclick={host}>{t.party.create}</Button>
      {#await current then party}
        {#if party?.hosting}
          <Button variant="secondary" href={screenPath(party.next ?? party.code)}>
            {t.party.toScreen} · {party.next ?? party.code}
          </Button>
        {/if}
      {/await}
    </div>
  </Panel>
  <Panel title={t.party.joinOne}><JoinForm /></Panel>
</Page>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
    color: var(--accent);
    font-weight: 700;
    line-height: 1.2;
  }
  img {
    display: block;
    max-width: 100%;
    margin: 0 auto 0.3rem;
  }
</style>
