<script lang="ts">
  import type { Player } from '@raiders/engine';
  import { profilePath } from '@raiders/protocol';
  import type { Snippet } from 'svelte';
  import Avatar from './Avatar.svelte';
  import { shownName } from './names.ts';

  /** The children make a second line. A guest has no profile, and so no link. */
  let { player, children }: { player: Player; children?: Snippet } = $props();
</script>

<a href={player.guest ? undefined : profilePath(player.name)}>
  <Avatar {player} size={40} />
  <span>
    <strong translate="no">{shownName(player)}</strong>
    {#if children}<small class="muted">{@render children()}</small>{/if}
  </span>
</a>

<style>
  a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.55rem;
    min-width: 0;
    min-height: var(--touch);
    border-radius: 8px;
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
  }

  a[href]:hover strong {
    text-decoration: underline;
  }

  span {
    display: grid;
    min-width: 0;
  }

  strong {
    overflow-wrap: anywhere;
  }
</style>
