<!-- @component A room between races. -->
<script lang="ts">
  import Lesson from '$lib/battle/Lesson.svelte';
  import { hasFought } from '$lib/battle/fought.ts';
  import Button from '$lib/ui/Button.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import type { Place } from '@raiders/engine';
  import type { RoomView } from '@raiders/protocol';
  import Champion from './Champion.svelte';
  import Emotes from './Emotes.svelte';
  import Invite from './Invite.svelte';
  import LastRace from './LastRace.svelte';
  import MapPicture from './MapPicture.svelte';
  import Nickname from './Nickname.svelte';
  import Readiness from './Readiness.svelte';
  import type { LiveRoom } from './room.svelte.ts';
  import RuleTags from './RuleTags.svelte';
  import Seats from './Seats.svelte';
  import Settings from './Settings.svelte';
  import { words } from './words.ts';

  let { room, view, place }: { room: LiveRoom; view: RoomView; place: Place } = $props();

  const t = $derived(words.t);
  let invite = $state<Invite>();
</script>

<Page title={t.room(view.code)} scene={place} back="/race" width={room.hosting ? '80rem' : '58rem'}>
  <div class={['columns', { hosting: room.hosting }]}>
    <Panel tone="night">
      <div class="stack" style:--gap="0.65rem">
        <div class="rules">
          {#if view.settings.map}<MapPicture map={view.settings.map} --size="52px" />{/if}
          <RuleTags settings={view.settings} />
        </div>
        <Champion {room} {view} />
        <Seats {room} {view} oninvite={() => invite?.reveal()} />
        <Readiness {room} {view} />
        {#if room.me}<Emotes {room} />{/if}
        <div class="cluster">
          <Nickname />
          {#if view.settings.open}<span class="muted">{t.listed}</span>{/if}
          {#if view.spectators > 0}
            <span class="muted"><Icon name="eye" /> {t.spectators(view.spectators)}</span>
          {/if}
          <Button variant="quiet" size="small" icon="leave" onclick={() => room.leave()}>
            {room.me ? t.leave : t.another}
          </Button>
        </div>
      </div>
    </Panel>
    <div class="stack side" style:--gap="1.1rem">
      {#if view.settings.mode === 'battle' && !hasFought.value}<Panel tone="night">
          <Lesson />
        </Panel>{/if}
      <Panel title={t.invite}>
        <Invite code={view.code} hosting={room.hosting} bind:this={invite} />
      </Panel>
      {#if room.hosting}<Panel title={t.rules}><Settings {room} {view} /></Panel>{/if}
    </div>
    {#if view.matchId}<LastRace matchId={view.matchId} />{/if}
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.1rem;
  }
  .rules {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
  }
  @media (min-width: 46rem) {
    .columns {
      grid-template: auto 1fr / minmax(0, 5fr) minmax(0, 4fr);
    }
    .side {
      grid-area: 1 / 2 / 3;
    }
  }
  @media (min-width: 74rem) {
    .hosting {
      grid-template-columns: minmax(0, 3fr) minmax(0, 5fr);
    }
    .hosting .side {
      grid-template-columns: minmax(0, 8fr) minmax(0, 7fr);
      align-items: start;
    }
  }
</style>
