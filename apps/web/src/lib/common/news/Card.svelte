<!-- @component One thing that awaits the player, as a link. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import Icon from '$lib/kit/Icon.svelte';
  import Avatar from '../players/Avatar.svelte';

  interface Props {
    href: string;
    text: string;
    note?: string;
    /** Shown in place of the art. */
    players?: readonly Player[];
    /** A file in `static/art`. */
    art: string;
    /** What a tap does, if that is pressing. */
    action?: string;
    faded?: boolean;
  }

  let { href, text, note, players = [], art, action, faded = false }: Props = $props();
</script>

<a {href} class={['on-night', { action, faded }]}>
  <span class="faces">
    {#each players as player (player.id)}
      <Avatar {player} size={40} />
    {:else}
      <img src="/art/{art}.svg" alt="" width="40" height="40" />
    {/each}
  </span>
  <span class="words">
    <strong>{text}</strong>
    {#if note}<small class="muted">{note}</small>{/if}
  </span>
  {#if action}<b>{action}</b>{:else}<Icon name="forward" />{/if}
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    height: 100%;
    min-height: 56px;
    padding: 0.35rem 0.5rem;
    border: 2px solid var(--gold-deep);
    border-radius: var(--radius);
    background: linear-gradient(100deg, #352a75f5, #1b1440f5);
    box-shadow: 0 3px 8px #07041a80;
    line-height: 1.2;
    text-decoration: none;
    animation: pop-in 0.25s;
  }
  .action {
    border-color: var(--gold);
  }
  .faded {
    border-color: var(--line);
    background: #1b1440e6;
    box-shadow: none;
  }
  .faded strong {
    font-weight: 400;
  }
  .faces {
    display: flex;
    flex: none;
  }
  .faces > :global(* + *) {
    margin-left: -24px;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
  b {
    flex: none;
    padding: 0.45em 0.8em;
    border: 1px solid var(--gold);
    border-radius: 1.2em;
    background: linear-gradient(#cf3a34, #961b22);
    color: #fff;
    font-size: 0.875rem;
  }
  @media (hover: hover) {
    a:hover {
      filter: brightness(1.15);
    }
  }
</style>
