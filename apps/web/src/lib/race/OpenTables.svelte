<!-- @component The rooms that anybody may join, kept up to date while the page is in sight. -->
<script lang="ts">
  import { explain } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { shownName } from '$lib/ui/names.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import type { OpenTable } from '@raiders/protocol';
  import { onMount } from 'svelte';
  import MapPicture from './MapPicture.svelte';
  import { roomPath } from './paths.ts';
  import { ruleNames } from './rules.ts';
  import { words } from './words.ts';

  /** Asked for rather than followed, since a visitor has no socket. */
  const REFRESH_MS = 2000;

  const t = $derived(words.t);
  let tables = $state.raw<OpenTable[] | null>(null);
  let failure = $state.raw<unknown>(null);
  let asking = false;

  async function refresh() {
    if (asking || document.hidden) return;
    asking = true;
    try {
      tables = (await api('GET /api/rooms')).rooms;
      failure = null;
    } catch (error) {
      tables = null;
      failure = error;
    }
    asking = false;
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

<Panel title={t.openTables} tight>
  {#if tables?.length}
    <ul>
      {#each tables as { code, host, settings, seated, racing } (code)}
        <li>
          <a href={roomPath(code)}>
            <MapPicture map={settings.map ?? 'rectangle'} --size="48px" />
            <span class="about">
              <b translate="no">{shownName(host)}</b>
              <small class="muted">{ruleNames(settings).join(' · ')}</small>
            </span>
            <span class="sit">
              <b>{racing ? t.sitNext : t.sit}</b>
              <small>{t.seated(seated, settings.seats)}</small>
            </span>
          </a>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="muted centered">{failure ? explain(failure) : tables ? t.noTables : ''}</p>
  {/if}
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.4rem;
  }
  a {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    height: 100%;
    padding: 0.35rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
    color: inherit;
    line-height: 1.2;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--gold-deep);
  }
  span {
    display: grid;
  }
  .about {
    flex: 1 6rem;
    overflow-wrap: anywhere;
  }
  .sit {
    padding: 0.3rem 0.6rem;
    border: 1px solid #7d4a10;
    border-radius: 11px;
    background: linear-gradient(#ffe58f, #eda62b);
    color: #47230a;
    font-size: 0.9rem;
    text-align: center;
  }
  p {
    display: grid;
    place-items: center;
    min-height: 2.9em;
    text-wrap: balance;
  }
</style>
