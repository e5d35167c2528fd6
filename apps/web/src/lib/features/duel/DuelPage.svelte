<!-- @component A duel as it stands: the invitation or the player's result, and the table. -->
<script lang="ts">
  import type { DuelView, RunResult } from '@raiders/protocol';
  import { askOrCancel } from '$lib/common/page/ask.ts';
  import { keepFresh } from '$lib/common/news/refresh.svelte.ts';
  import AlreadyPlay from '$lib/common/players/AlreadyPlay.svelte';
  import { isMe } from '$lib/common/players/me.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import DuelTable from './DuelTable.svelte';
  import Invitation from './Invitation.svelte';
  import MyResult from './MyResult.svelte';
  import SideBySide from './SideBySide.svelte';

  interface Props {
    duel: DuelView;
    played: RunResult | null;
    reload: () => Promise<void>;
    onplay: () => Promise<void>;
  }

  let { duel, played, reload, onplay }: Props = $props();

  /** Polled, since a visitor has no socket and the start of a try sends no news. */
  const REFRESH_MS = 5000;

  const mine = $derived(duel.results.find(({ player }) => isMe(player)));
  const others = $derived(duel.results.filter((one) => one !== mine && one.place));
  /** The player whose try is compared with the viewer's. By default it is the best of the others. */
  let pickedId = $state<string>();
  const other = $derived(
    others.find(({ player }) => pickedId && player?.id === pickedId) ?? others[0],
  );
  const hasTable = $derived(
    duel.results.length + duel.playing.length > 1 && (duel.isLink || !mine),
  );

  keepFresh(
    () => reload(),
    () => (duel.state === 'open' || duel.playing.length > 0 ? REFRESH_MS : null),
  );

  async function callOff() {
    if (!(await askOrCancel(t.duel[duel.isLink ? 'closeLink' : 'decline']))) return;
    await api('DELETE /api/duels/:id', { params: { id: duel.id } });
    await reload();
  }
</script>

<div class="columns">
  <Panel tone="night">
    {#if mine}
      <div class="stack">
        <MyResult {duel} {mine} {other} {played} />
        <AlreadyPlay />
      </div>
    {:else}
      <Invitation {duel} {onplay} ondecline={callOff} />
    {/if}
  </Panel>
  {#if hasTable || (mine?.place && other)}
    <div class="stack">
      {#if hasTable}
        <Panel title={t.rivals.standings} tight>
          <DuelTable
            {duel}
            compared={mine?.place ? other : undefined}
            onpick={({ player }) => (pickedId = player?.id)}
          />
        </Panel>
      {/if}
      {#if mine?.place && other}
        <Panel title={t.duel.sideBySide} tight>
          <SideBySide tries={[mine, other]} pairs={duel.pairs} />
        </Panel>
      {/if}
    </div>
  {/if}
</div>
{#if duel.isLink && duel.state === 'open' && isMe(duel.sender)}
  <div class="cluster">
    <Button variant="secondary" size="small" icon="lock" onclick={callOff}>
      {t.duel.closeLink.yes}
    </Button>
  </div>
{/if}
