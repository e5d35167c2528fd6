<script lang="ts">
  import { leadingName, NAME_LENGTH, Refusal, type ResponseOf } from '@raiders/protocol';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import { formatDay } from '$lib/kit/dates.ts';
  import { formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import Awards from './Awards.svelte';
  import Bests from './Bests.svelte';
  import Card from './Card.svelte';
  import Journey from './Journey.svelte';
  import Medals from './Medals.svelte';
  import Progress from './Progress.svelte';
  import Rating from './Rating.svelte';
  import Recent from './Recent.svelte';

  let { name }: { name: string } = $props();

  /**
   * Fetches a profile by a name from a link, to which a chat app may have added punctuation. A name
   * may itself end in a dot, so that is stripped only if no player has the name with it.
   */
  async function findProfile(linked: string): Promise<ResponseOf<'GET /api/players/:name'>> {
    const name = leadingName(linked.trim()) || linked;
    try {
      return await api('GET /api/players/:name', { params: { name } });
    } catch (error) {
      const shorter = name.slice(0, 2 * NAME_LENGTH.max).replace(/\p{P}$/u, '');
      const unknown = error instanceof Refusal && error.code === 'player-unknown';
      if (!unknown || !shorter || shorter === name) throw error;
      return findProfile(shorter);
    }
  }
</script>

<Page title={t.profile.title} tab={shownName({ name })} scene="petra" width="62rem">
  <Fetched load={() => findProfile(name)}>
    {#snippet children(profile)}
      <div class="columns">
        <div class="stack">
          <Panel title={shownName(profile.player)} tone="night"><Card {profile} /></Panel>
          {#if profile.trophies.length + profile.clubTitles > 0}
            <Panel title={t.profile.trophies} tone="night">
              <ul class="cluster">
                {#if profile.clubTitles > 0}
                  <li class="well trophy">
                    <img src="/art/trophy.svg" alt="" width="56" height="56" />
                    <b>{t.profile.clubChampion}</b>
                    <small class="muted">{t.profile.weeks(profile.clubTitles)}</small>
                  </li>
                {/if}
                {#each profile.trophies as { week, place, timeMs }, index (index)}
                  <li class="well trophy">
                    <img src="/art/trophy.svg" alt="" width="56" height="56" data-place={place} />
                    <b>{t.play.place(place)} · {formatTime(timeMs)}</b>
                    <small class="muted">
                      {t.common.sprint} · {t.profile.weekOf(formatDay(week))}
                    </small>
                  </li>
                {/each}
              </ul>
            </Panel>
          {/if}
          {#if profile.rating}
            <Panel title={t.profile.rating} tone="night"><Rating rating={profile.rating} /></Panel>
          {/if}
          <Medals {profile} />
          <Awards {profile} />
        </div>
        <div class="stack">
          <Panel title={t.profile.recent} tight><Recent games={profile.recent} /></Panel>
          {#if profile.levels.length > 0}
            <Panel title={t.profile.journey} tight>
              <div class="stack">
                <Journey levels={profile.levels} />
                <Bests levels={profile.levels} />
              </div>
            </Panel>
          {/if}
          {#if profile.relation === 'self'}<Progress />{/if}
        </div>
      </div>
    {/snippet}
  </Fetched>
</Page>

<style>
  .trophy {
    display: grid;
    justify-items: center;
    font-size: 0.875rem;
  }

  [data-place='2'] {
    filter: grayscale(1) brightness(1.1);
  }

  [data-place='3'] {
    filter: hue-rotate(-22deg) saturate(0.8) brightness(0.85);
  }
</style>
