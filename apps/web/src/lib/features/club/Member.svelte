<!-- @component One member's week, and what can be done with them. -->
<script lang="ts">
  import { handleOf, profilePath, type ClubRow, type ClubView } from '@raiders/protocol';
  import DuelButton from '$lib/common/friends/DuelButton.svelte';
  import { askOrCancel } from '$lib/common/page/ask.ts';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { isMe } from '$lib/common/players/me.ts';
  import NicknameButton from '$lib/common/players/NicknameButton.svelte';
  import ReportButton from '$lib/common/players/ReportButton.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { addDays, formatAs } from '$lib/kit/dates.ts';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';

  interface Props {
    club: ClubView;
    row: ClubRow;
    name: string;
    reload: () => Promise<void>;
    onclose: () => void;
  }

  let { club, row, name, reload, onclose }: Props = $props();

  const { player, points, days, titles, blocked } = $derived(row);
  const notes = $derived([
    player.id === club.owner?.id && t.club.owner,
    t.club.points(formatNumber(points)),
    titles > 0 && t.club.titles(titles),
  ]);
  const weekdayOf = (day: number) =>
    formatAs(addDays(club.week, day), {
      weekday: 'short',
      timeZone: 'UTC',
    });

  async function toggleBlock() {
    const params = { name: handleOf(player) };
    await api(blocked ? 'DELETE /api/blocks/:name' : 'PUT /api/blocks/:name', { params });
    await reload();
  }

  async function remove() {
    if (!(await askOrCancel(t.club.remove))) return;
    const params = { code: club.code, id: player.id };
    await api('DELETE /api/clubs/:code/members/:id', { params });
    await reload();
  }

  async function handOver() {
    if (!(await askOrCancel(t.club.handOver))) return;
    await api('PATCH /api/clubs/:code', { params: club, body: { ownerId: player.id } });
    await reload();
  }
</script>

<Dialog title={name} --width="25rem" {onclose}>
  <div class="stack centered">
    <div>
      <Avatar {player} size={64} />
      <p><b>{notes.filter(Boolean).join(' · ')}</b></p>
    </div>
    <dl class="well">
      {#each days as earned, day (day)}
        <div>
          <dt class="muted">{weekdayOf(day)}</dt>
          <dd>{earned ?? '–'}</dd>
        </div>
      {/each}
    </dl>
    {#if !isMe(player) && !blocked}<DuelButton friend={player}>{t.modes.duel}</DuelButton>{/if}
    <div class="cluster" style:--gap="0.5rem">
      {#if !player.guest}
        <Button variant="secondary" size="small" icon="user" href={profilePath(player.name)}>
          {t.club.profile}
        </Button>
      {/if}
      {#if isMe(player)}
        <NicknameButton />
      {:else}
        {#if session.account}
          <Button variant="quiet" size="small" icon="block" onclick={toggleBlock}>
            {blocked ? t.friends.unblock : t.friends.block}
          </Button>
        {/if}
        <ReportButton about={{ playerId: player.id }} />
      {/if}
    </div>
    {#if isMe(club.owner) && !isMe(player)}
      <div class="cluster" style:--gap="0.5rem">
        <Button variant="secondary" size="small" icon="crown" onclick={handOver}>
          {t.club.handOver.yes}
        </Button>
        <Button variant="danger" size="small" onclick={remove}>{t.club.remove.yes}</Button>
      </div>
    {/if}
  </div>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(2.4em, 1fr));
    padding-inline: 0.3rem;
    font-size: 0.8125rem;
  }
  dd {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
</style>
