<script lang="ts">
  import { CLUB_EMBLEMS, clubPath, parseClubName, type ClubSettings } from '@raiders/protocol';
  import { goto } from '$app/navigation';
  import Form from '$lib/common/players/Form.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { GuestNickname } from './nickname.svelte.ts';
  import ClubFields from './ClubFields.svelte';
  import NicknameField from './NicknameField.svelte';

  let name = $state('');
  let emblem = $state<ClubSettings['emblem']>(CLUB_EMBLEMS[0]);
  const guestNickname = new GuestNickname();
  /** The two names are refused with the same codes, so they are sent one after the other. */
  let sending = $state<'name' | 'nickname'>('name');

  async function create() {
    sending = 'name';
    parseClubName(name);
    sending = 'nickname';
    await guestNickname.send(async (nickname) => nickname && session.chooseNickname(nickname));
    sending = 'name';
    const { code } = await api('POST /api/clubs', { body: { name, emblem } });
    await goto(clubPath(code));
  }
</script>

<Form action={t.club.create} submit={create}>
  {#snippet children(errors)}
    <ClubFields bind:name bind:emblem error={sending === 'name' ? errors.name : undefined} />
    <NicknameField
      error={sending === 'nickname' ? errors.name : undefined}
      bind:value={guestNickname.typed}
    />
  {/snippet}
</Form>
