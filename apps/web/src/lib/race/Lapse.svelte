<!-- @component What became of a challenge, and a way to ask again. -->
<script lang="ts" module>
  import type { RoomView } from '@raiders/protocol';
  import { challenge } from '$lib/friends/challenge.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import { shownName } from '$lib/ui/names.ts';
  import type { LiveRoom } from './room.svelte.ts';
  import { words } from './words.ts';

  /** Null unless the challenge was the player's, and the other is not here to race after all. */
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

  const t = $derived(words.t);
  const lapse = $derived(lapseOf(view));

  async function askAgain(name: string) {
    const path = await challenge(name);
    if (path) await room.leave(path);
  }
</script>

{#if lapse}
  {const { side, other, why } = $derived(lapse)}
  <div class="stack centered" style:--gap="0.5rem">
    <p role="status">{t.lapses[side][why](shownName(other))}</p>
    <Button size="large" icon="swords" onclick={() => askAgain(other.name)}>
      {t.askAgain[side]}
    </Button>
  </div>
{/if}
