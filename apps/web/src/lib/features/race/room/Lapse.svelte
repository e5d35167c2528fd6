<!-- @component What became of a challenge, and a way to ask again. -->
<script lang="ts" module>
  import type { RoomView } from '@raiders/protocol';
  import { challenge } from '$lib/common/friends/friends.svelte.ts';
  import { shownName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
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

  async function askAgain(name: string) {
    const path = await challenge(name);
    if (path) await room.leave(path);
  }
</script>

{#if lapse}
  {const { side, other, why } = $derived(lapse)}
  <div class="stack centered" style:--gap="0.5rem">
    <p role="status">{t.race.lapses[side][why](shownName(other))}</p>
    <Button size="large" icon="swords" onclick={() => askAgain(other.name)}>
      {t.race.askAgain[side]}
    </Button>
  </div>
{/if}
