<!-- @component What became of a challenge, and a way to race all the same. -->
<script lang="ts" module>
  import type { RoomView } from '@raiders/protocol';
  import ChallengeButton from '$lib/common/friends/ChallengeButton.svelte';
  import DuelButton from '$lib/common/friends/DuelButton.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import type { LiveRoom } from './room.svelte.ts';

  /** Null unless the challenge involved this player and nobody else is in the room. */
  export function lapseOf({ lapsed, members }: RoomView) {
    const id = session.player?.id;
    if (!lapsed || lapsed.why === 'no-show') return null;
    if (id !== lapsed.from.id && id !== lapsed.to.id) return null;
    const side = id === lapsed.from.id ? 'sent' : 'received';
    const other = side === 'sent' ? lapsed.to : lapsed.from;
    const hasCompany = members.some(
      (one) => one.id !== id && (one.id !== other.id || one.tabs > 0),
    );
    return hasCompany ? null : ({ side, other, why: lapsed.why } as const);
  }
</script>

<script lang="ts">
  let { room, view }: { room: LiveRoom; view: RoomView } = $props();

  const lapse = $derived(lapseOf(view));

  const go = (path: string) => room.leave(path);
</script>

{#if lapse}
  {const { side, other, why } = $derived(lapse)}
  <div class="stack centered" style:--gap="0.5rem">
    <p role="status">{t.race.lapses[side][why](shownName(other))}</p>
    {#if side === 'sent'}
      <DuelButton friend={other} size="large" {go}>{t.race.asDuel}</DuelButton>
      <small class="muted">{t.race.asDuelNote}</small>
    {:else}
      <ChallengeButton friend={other} size="large" {go} />
    {/if}
  </div>
{/if}
