<script lang="ts">
  import type { ClubView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import Form from '$lib/common/players/Form.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Switch from '$lib/kit/Switch.svelte';
  import { api } from '$lib/session/api.ts';
  import ClubFields from './ClubFields.svelte';

  let { club, onsave }: { club: ClubView; onsave: () => Promise<unknown> } = $props();

  // Read once, since the club is polled while the owner types.
  const { name, emblem, fair } = untrack(() => club);
  const body = $state({ name, emblem, fair });
</script>

<Form
  action={t.club.save}
  submit={() => api('PATCH /api/clubs/:code', { params: club, body }).then(onsave)}
>
  {#snippet children(errors)}
    <ClubFields bind:name={body.name} bind:emblem={body.emblem} error={errors.name} />
    <label class="row">
      <span><b>{t.club.fair}</b> <small class="muted">{t.club.fairNote}</small></span>
      <Switch bind:checked={body.fair} />
    </label>
  {/snippet}
</Form>

<style>
  span {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }
</style>
