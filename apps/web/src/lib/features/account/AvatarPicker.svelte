<script lang="ts">
  import { GEM_FAMILIES } from '@raiders/engine';
  import { gemImage } from '$lib/board/gems/art.ts';
  import { toastError } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { avatar }: { avatar: number } = $props();

  /** Shown as selected until the server has answered. */
  let wanted = $state<number | null>(null);

  async function choose(gem: number) {
    wanted = gem;
    await session.chooseAvatar(gem).catch(toastError);
    if (wanted === gem) wanted = null;
  }
</script>

<div role="radiogroup" aria-label={t.account.avatar}>
  {#each GEM_FAMILIES.flat() as gem (gem)}
    <input
      type="radio"
      name="avatar"
      aria-label={t.gems.names[gem - 1]}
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
