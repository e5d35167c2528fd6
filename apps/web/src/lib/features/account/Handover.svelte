<!-- @component
  Takes another device's code, typed or from the address's fragment, which no server is sent. It
  only looks the code up. `HandoverOffer` spends it.
-->
<script lang="ts">
  import { parseHandoverCode, type ResponseOf } from '@raiders/protocol';
  import { page } from '$app/state';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Form from '$lib/common/players/Form.svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { codeOf, explain } from '$lib/kit/errors.ts';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import Steps from '$lib/kit/Steps.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import HandoverOffer from './HandoverOffer.svelte';
  import OtherForms from './OtherForms.svelte';

  let typed = $state('');
  let offer = $state.raw<(ResponseOf<'POST /api/handovers/previews'> & { code: string }) | null>(
    null,
  );
  /** Why a code that was not typed here failed. */
  let failure = $state.raw<unknown>(null);

  async function look(text: string) {
    failure = null;
    const code = parseHandoverCode(text);
    const [preview] = await Promise.all([
      api('POST /api/handovers/previews', { body: { code } }),
      guest.load(),
    ]);
    offer = { code, ...preview };
  }

  /** Returns to the form if the code is invalid. Any other error may be temporary, and is rethrown. */
  function refuse(error: unknown) {
    if (!['handover-unknown', 'bad-handover-code'].includes(codeOf(error))) throw error;
    [offer, failure] = [null, error];
  }

  async function load({ hash, href }: URL) {
    await session.identify();
    if (hash) await look(href).catch(refuse);
  }
</script>

<Page title={t.returning.byDevice} scene="xian" width={offer ? '42rem' : '27rem'}>
  <Fetched load={() => load(page.url)}>
    <Panel tone={offer ? 'night' : 'parchment'}>
      {#if offer}
        <HandoverOffer {...offer} onerror={refuse} />
      {:else}
        <Form action={t.devices.next} submit={() => look(typed)}>
          <div class="centered">
            <Steps texts={t.devices.steps} arts={['devices/phone', 'devices/both', 'key']} />
          </div>
          <Field
            label={t.devices.code}
            error={failure ? explain(failure) : null}
            autocomplete="one-time-code"
            autocapitalize="characters"
            enterkeyhint="go"
            required
            bind:value={typed}
          />
        </Form>
        {#if !session.account}<OtherForms links={[['/sign-in', t.returning.byPassword]]} />{/if}
      {/if}
    </Panel>
  </Fetched>
</Page>
