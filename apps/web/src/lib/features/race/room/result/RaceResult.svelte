<!-- @component The end of a race, and the way into the next. -->
<script lang="ts">
  import type { MatchView, RoomView } from '@raiders/protocol';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Champion from '../Champion.svelte';
  import Emotes from '../Emotes.svelte';
  import MemberCard from '../MemberCard.svelte';
  import Readiness from '../Readiness.svelte';
  import type { LiveRoom } from '../room.svelte.ts';
  import RuleTags from '../RuleTags.svelte';
  import Outcome from './Outcome.svelte';
  import Series from './Series.svelte';

  interface Props {
    room: LiveRoom;
    view: RoomView;
    match: MatchView;
    missedClearAt?: number;
    onclose: () => void;
  }
  let { room, view, match, missedClearAt, onclose }: Props = $props();

  const members = $derived([...view.members].sort((a, b) => (a.team ?? 0) - (b.team ?? 0)));
</script>

<Dialog title={t.race.result} --width="46rem">
  <div class="halves">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, and keys must reach that) -->
    <div class="stack outcome" style:--gap="0.5rem" tabindex="0">
      <Outcome {match} {missedClearAt} />
    </div>
    <div class="stack next" style:--gap="0.4rem">
      <Champion {room} {view} />
      <Series {view} />
      <Readiness {room} {view} again={match.seat !== null} />
      <div
        class={['well stack room', { crowded: match.seats.length > 2 || view.settings.bestOf > 1 }]}
        style:--gap="0.4rem"
      >
        <ul class="members" aria-label={t.race.seats}>
          {#each members as member (member.id)}
            <li class={{ fourth: members.length === 4 }}>
              <MemberCard {room} {view} {member} size={38} brief />
            </li>
          {/each}
        </ul>
        <RuleTags settings={view.settings} />
      </div>
      {#if room.me}<div class="emotes"><Emotes {room} /></div>{/if}
    </div>
    <div class="cluster ways" style:--gap="0.4rem">
      <Button variant="secondary" size="small" onclick={onclose}>{t.race.toRoom}</Button>
      <Button variant="quiet" size="small" icon="leave" onclick={() => room.leave()}>
        {t.race.leave}
      </Button>
    </div>
  </div>
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    grid-template-rows: minmax(0, 1fr);
    gap: 0.5rem 0.8rem;
    max-height: calc(var(--screen) - 6.5 * var(--snug));
  }
  /* On a small screen the places scroll, so that the buttons never have to. */
  .outcome {
    max-height: 100%;
    overflow: hidden auto;
  }
  @media (max-height: 620px) and (max-width: 39rem), (max-height: 400px) {
    .room,
    .emotes,
    .next :global(p:empty),
    .outcome :global(.podium) {
      display: none;
    }
  }
  /* What a phone's browser leaves of its screen. */
  @media (max-height: 800px) and (max-width: 39rem) {
    .room,
    .outcome :global(.podium) {
      display: none;
    }
  }
  @media (max-width: 39rem) {
    .crowded {
      display: none;
    }
  }
  .members {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
    padding-top: 0.3rem;
    font-size: 0.9rem;
  }
  .members li {
    flex: 0 1 31%;
  }
  .members .fourth {
    flex-basis: 23%;
  }
  @media (min-width: 39rem) {
    .halves {
      grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
    }
    .next {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
