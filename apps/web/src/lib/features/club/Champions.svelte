<!-- @component Past champions, newest first. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import type { ClubView } from '@raiders/protocol';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { formatDay } from '$lib/kit/dates.ts';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import Champion from './Champion.svelte';

  interface Props {
    club: ClubView;
    nameOf: (player: Player | null) => string;
    /** False while the page shows the latest above the table. */
    withLatest: boolean;
  }

  let { club, nameOf, withLatest }: Props = $props();

  const earlier = $derived(club.champions.filter(({ week }) => week !== club.champions[0]?.week));
</script>

{#if earlier.length > 0 || (withLatest && club.champions.length > 0)}
  <Panel title={t.club.champions} tone="night" tight>
    <div class="stack" style:--gap="0.5rem">
      {#if withLatest}<Champion {club} {nameOf} />{/if}
      <ol class="rows" aria-label={t.club.champions}>
        {#each earlier as { week, player, points }, index (index)}
          <li class="row">
            <Avatar player={player ?? undefined} size={32} />
            <span>
              <strong translate="no">{nameOf(player)}</strong>
              <small class="muted">{t.club.weekOf(formatDay(week))}</small>
            </span>
            {formatNumber(points)}
          </li>
        {/each}
      </ol>
    </div>
  </Panel>
{/if}

<style>
  ol:empty {
    display: none;
  }
  span {
    display: grid;
    flex: 1;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
