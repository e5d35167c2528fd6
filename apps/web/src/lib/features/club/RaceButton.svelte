<!-- @component Opens a room, or a party if too many are online for one, and calls them to it. -->
<script lang="ts">
  import { ROOM_SEATS, type ClubView } from '@raiders/protocol';
  import { goto } from '$app/navigation';
  import { isMe } from '$lib/common/players/me.ts';
  import Button from '$lib/kit/Button.svelte';
  import { i18n, t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';

  let { club }: { club: ClubView } = $props();

  async function call() {
    const present = club.table.filter(({ player, online }) => online || isMe(player));
    const { code: room } = await (present.length > ROOM_SEATS.max
      ? api('POST /api/parties', { body: { language: i18n.language } })
      : api('POST /api/rooms', { body: { settings: { seats: ROOM_SEATS.max } } }));
    await goto((await api('POST /api/clubs/:code/races', { params: club, body: { room } })).href);
  }
</script>

{#if club.race}
  <Button variant="danger" icon="swords" href={club.race}>{t.club.joinRace}</Button>
{:else}
  <Button variant="secondary" icon="swords" onclick={call}>{t.club.race}</Button>
{/if}
