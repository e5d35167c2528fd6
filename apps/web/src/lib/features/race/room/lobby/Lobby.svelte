<!-- @component A room between races. -->
<script lang="ts">
  import type { Place } from '@raiders/engine';
  import type { RoomView } from '@raiders/protocol';
  import Page from '$lib/common/page/Page.svelte';
  import { racerName } from '$lib/common/players/names.ts';
  import NicknameButton from '$lib/common/players/NicknameButton.svelte';
  import ReportNickname from '$lib/common/players/ReportNickname.svelte';
  import MapPicture from '$lib/common/rooms/MapPicture.svelte';
  import Invite from '$lib/common/rooms/Invite.svelte';
  import { roomPath } from '$lib/common/rooms/paths.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import Later from '$lib/kit/Later.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { hasFought } from '$lib/kit/settings.svelte.ts';
  import BattleLesson from '$lib/play/rivals/battle/BattleLesson.svelte';
  import { api } from '$lib/session/api.ts';
  import Champion from '../Champion.svelte';
  import Emotes from '../Emotes.svelte';
  import Readiness from '../Readiness.svelte';
  import LastRace from '../result/LastRace.svelte';
  import type { LiveRoom } from '../room.svelte.ts';
  import RuleTags from '../RuleTags.svelte';
  import RoomSettingsForm from './RoomSettingsForm.svelte';
  import Seats from './Seats.svelte';

  let { room, view, place }: { room: LiveRoom; view: RoomView; place: Place } = $props();

  let showsEmotes = $state(false);
  const nicknamed = $derived(
    view.members.filter(
      (one) => one !== room.me && one.racer.kind === 'player' && one.racer.player?.nickname,
    ),
  );
  const hasCompany = $derived(
    view.spectators > 0 || room.rivals.some(({ racer }) => racer.kind === 'player'),
  );
</script>

<Page title={t.race.room(view.code)} scene={place} back="/race" width="58rem">
  <div class="columns">
    <Panel tone="night">
      <div class="stack" style:--gap="0.65rem">
        <div class="rules">
          {#if view.settings.map !== 'rectangle'}<MapPicture
              map={view.settings.map}
              --size="52px"
            />{/if}
          <RuleTags settings={view.settings} />
        </div>
        <Champion {room} {view} />
        <Seats {room} {view} />
        <Readiness {room} {view} />
        {#if room.me && showsEmotes}<Emotes {room} />{/if}
        <div class="cluster">
          {#if room.me && hasCompany}
            <Button
              variant="secondary"
              size="small"
              icon="smile"
              label={t.race.emote}
              aria-expanded={showsEmotes}
              onclick={() => (showsEmotes = !showsEmotes)}
            />
          {/if}
          <NicknameButton brief />
          <ReportNickname
            members={nicknamed}
            nameOf={({ racer }) => racerName(racer)}
            send={({ id }) => api('POST /api/reports', { body: { playerId: id } })}
          />
          {#if view.settings.open}<span class="muted">{t.race.openToAll}</span>{/if}
          {#if view.spectators > 0}
            <span class="muted"><Icon name="eye" /> {t.race.spectators(view.spectators)}</span>
          {/if}
          <Button variant="quiet" size="small" icon="leave" onclick={() => room.leave()}>
            {room.me ? t.race.leave : t.race.another}
          </Button>
        </div>
      </div>
    </Panel>
    <div class="stack side" style:--gap="1.1rem">
      {#if view.settings.mode === 'battle' && !hasFought.value}<Panel tone="night">
          <BattleLesson />
        </Panel>{/if}
      <Panel title={t.race.invite}>
        <Later>
          <Invite
            code={view.code}
            path={roomPath(view.code)}
            line={t.race.inviteLine}
            hosting={room.hosting}
          />
        </Later>
      </Panel>
    </div>
    {#if room.hosting}<Panel title={t.race.rules}><RoomSettingsForm {room} {view} /></Panel>{/if}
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
      grid-template: auto auto 1fr / minmax(0, 5fr) minmax(0, 4fr);
    }
    .side {
      grid-area: 1 / 2 / 4;
    }
  }
</style>
