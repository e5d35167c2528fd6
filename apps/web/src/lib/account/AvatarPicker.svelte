<script lang="ts">
  import { gemImage } from '$lib/gems/art.ts';
  import { explain, i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import { GEM_FAMILIES } from '@raiders/engine';
  import { words } from './words.ts';

  let { avatar }: { avatar: number } = $props();

  /** Shown as chosen while the server is being told. */
  let wanted = $state<number | null>(null);

  async function choose(gem: number) {
    wanted = gem;
    await session.chooseAvatar(gem).catch((error) => toast(explain(error), 'error'));
    if (wanted === gem) wanted = null;
  }
</script>

<div role="radiogroup" aria-label={words.t.avatar}>
  {#each GEM_FAMILIES.flat() as gem (gem)}
    <input
      type="radio"
      name="avatar"
      aria-label={i18n.t.gems.names[gem - 1]}
      checked={gem === (wanted ?? avatar)}
      style:background-image={`url("${gemImage(gem)}")`}
      onchange={() => choose(gem)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(var(--touch), 100% / 7.5), 1fr));
  }

  input {
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    margin: 0;
    border: 3px solid transparent;
    border-radius: 50%;
    background: center / 84% no-repeat;
    appearance: none;
    cursor: pointer;
    transition: scale 0.2s var(--spring);
  }

  input:hover {
    scale: 1.1;
  }

  input:checked {
    border-color: var(--gold);
    background-color: var(--night-light);
    box-shadow: 0 0 0 2px var(--gold-deep);
  }
  @media (forced-colors: active) {
    input {
      border-color: Canvas;
    }

    input:checked {
      border: 5px solid Highlight;
    }
  }
</style>
