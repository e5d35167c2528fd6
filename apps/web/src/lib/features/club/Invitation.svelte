<!-- @component A club as somebody who is not in it sees it. -->
<script lang="ts">
  import type { ClubInvitation } from '@raiders/protocol';
  import AlreadyPlay from '$lib/common/players/AlreadyPlay.svelte';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import Form from '$lib/common/players/Form.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import ReportButton from '$lib/common/players/ReportButton.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { GuestNickname } from './nickname.svelte.ts';
  import NicknameField from './NicknameField.svelte';

  let { club, onjoin }: { club: ClubInvitation; onjoin: () => Promise<void> } = $props();

  const guestNickname = new GuestNickname();

  async function join() {
    await guestNickname.send((nickname) =>
      api('POST /api/clubs/:code/members', { params: club, body: { nickname } }),
    );
    await onjoin();
  }
</script>

<div class="columns">
  <Panel tone="night">
    <div class="stack centered">
      <div>
        <Avatar player={club.owner ?? undefined} size={64} />
        {#if club.owner}<p class="lead">{t.club.runBy(shownName(club.owner))}</p>{/if}
        <p class="muted">{t.club.members(club.members)}</p>
      </div>
      <p>{t.club.invitation}</p>
      <AlreadyPlay />
      <Form action={t.club.join} size="large" submit={join}>
        {#snippet children(errors)}
          <NicknameField error={errors.name} bind:value={guestNickname.typed} />
        {/snippet}
      </Form>
      <div class="cluster">
        <ReportButton about={{ club: club.code }} />
      </div>
    </div>
  </Panel>
</div>
