<!-- @component Every attack of a finished battle. Picking one shows it on its target's board. -->
<script lang="ts">
  import { formatDuration, type MatchView } from '@raiders/protocol';
  import { propArt } from '$lib/board/tiles.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { describe, volleysOf, type Volley } from '$lib/play/rivals/battle/attacks.ts';

  let { view, time, onpick }: { view: MatchView; time: number; onpick: (volley: Volley) => void } =
    $props();

  const volleys = $derived(volleysOf(view.seats.map(({ progress }) => progress)));
</script>

{#if volleys.length > 0}
  <ol class="well" aria-label={t.battle.attacks}>
    {#each volleys as volley (volley.id)}
      <li>
        <button class={{ past: volley.at <= time }} onclick={() => onpick(volley)}>
          <time>{formatDuration(volley.at)}</time>
          <img src={propArt(volley.attack)} alt="" width="26" height="26" />
          {describe(view, volley)}
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    max-height: 13rem;
    overflow-y: auto;
    padding-block: 0.2rem;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    min-height: var(--touch);
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 0.875rem;
    line-height: 1.2;
    text-align: left;
  }
  .past {
    color: var(--gold-light);
  }
  time {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
