<!-- @component The player's clubs, and the ways to start or join one. -->
<script lang="ts">
  import { clubPath } from '@raiders/protocol';
  import { emblemArt } from '$lib/common/clubs/table.ts';
  import Card from '$lib/common/news/Card.svelte';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import JoinForm from '$lib/common/rooms/JoinForm.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { SCENE } from './club.ts';
  import NewClub from './NewClub.svelte';

  let isCreating = $state(false);

  const load = async () => ((await session.identify()) ? (await api('GET /api/clubs')).clubs : []);
</script>

<Page title={t.modes.clubs} art="charms/banner" scene={SCENE} back="/race" width="58rem">
  <Fetched {load}>
    {#snippet children(clubs)}
      <div class="columns">
        {#if clubs.length > 0}
          <ul class="rows" aria-label={t.club.mine}>
            {#each clubs as club (club.code)}
              <li>
                <Card
                  href={clubPath(club.code)}
                  art={emblemArt(club)}
                  text={shownName(club)}
                  note={t.club.members(club.members)}
                />
              </li>
            {/each}
          </ul>
        {:else}
          <Panel>
            <div class="stack">
              <p class="lead centered">{t.club.pitch}</p>
              <NewClub />
            </div>
          </Panel>
        {/if}
        <Panel tone="night">
          <div class="stack">
            {#if clubs.length > 0}
              <Button icon="plus" onclick={() => (isCreating = true)}>{t.club.create}</Button>
            {:else}
              <h2 class="lead centered">{t.club.haveCode}</h2>
            {/if}
            <JoinForm />
          </div>
        </Panel>
      </div>
    {/snippet}
  </Fetched>
</Page>

{#if isCreating}
  <Dialog title={t.club.create} --width="25rem" onclose={() => (isCreating = false)}>
    <NewClub />
  </Dialog>
{/if}
