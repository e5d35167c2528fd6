<script lang="ts">
  import { GEM_FAMILIES } from '@raiders/engine';
  import { gemImage } from '$lib/board/gems/art.ts';
  import { toastError } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import PictureChoice from '$lib/kit/PictureChoice.svelte';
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

<PictureChoice
  label={t.account.avatar}
  options={GEM_FAMILIES.flat().map((value) => ({
    value,
    label: t.gems.names[value - 1] ?? '',
    image: gemImage(value),
  }))}
  value={wanted ?? avatar}
  onchange={choose}
  columns={7}
/>
