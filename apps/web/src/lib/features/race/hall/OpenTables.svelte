<!-- @component The rooms that anybody may join, kept up to date while the page is in sight. -->
<script lang="ts">
  import type { OpenTable } from '@raiders/protocol';
  import { onMount } from 'svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import MapPicture from '$lib/common/rooms/MapPicture.svelte';
  import { roomPath } from '$lib/common/rooms/paths.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { ruleNames } from '../rules.ts';

  /** Polled, since a visitor has no socket. */
  const REFRESH_MS = 2000;

  let tables = $state.raw<OpenTable[]>([]);
  let asking = false;

  async function refresh() {
    if (asking || document.hidden) return;
    asking = true;
    tables = await api('GET /api/rooms').then(
      ({ rooms }) => rooms,
      () => [],
    );
    asking = false;
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#if tables.length > 0}
  <Panel title={t.race.openTables} tight>
    <ul class="cards">
      {#each tables as { code, host, settings, seated, racing } (code)}
        <li>
          <a class="row" href={roomPath(code)}>
            <MapPicture map={settings.map} --size="48px" />
            <span class="about">
              <b translate="no">{shownName(host)}</b>
              <small class="muted">{ruleNames(settings).join(' · ')}</small>
            </span>
            <span class="sit">
              <b>{racing ? t.race.sitNext : t.race.takeSeat}</b>
              <small>{t.race.seated(seated, settings.seats)}</small>
            </span>
          </a>
        </li>
      {/each}
    </ul>
  </Panel>
{/if}

<style>
  a {
    flex-wrap: wrap;
    height: 100%;
    border: 1px solid var(--line);
    line-height: 1.2;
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
    background: var(--gilt);
    color: #47230a;
    font-size: 0.9rem;
    text-align: center;
  }
</style>
