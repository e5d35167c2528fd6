<!-- @component A club's name and emblem, in a form. -->
<script lang="ts">
  import { CLUB_EMBLEMS, type ClubSettings } from '@raiders/protocol';
  import { emblemArt } from '$lib/common/clubs/table.ts';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import PictureChoice from '$lib/kit/PictureChoice.svelte';

  let {
    name = $bindable(),
    emblem = $bindable(),
    error,
  }: Omit<ClubSettings, 'fair'> & { error?: string } = $props();
</script>

<Field label={t.club.name} {error} autocomplete="off" autocapitalize="words" bind:value={name} />
<PictureChoice
  label={t.club.emblem}
  options={CLUB_EMBLEMS.map((value) => ({
    value,
    label: t.club.emblems[value],
    image: `/art/${emblemArt({ emblem: value })}.svg`,
  }))}
  value={emblem}
  onchange={(value) => (emblem = value)}
  columns={6}
/>
