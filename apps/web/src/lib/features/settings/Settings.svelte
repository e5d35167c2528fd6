<script lang="ts">
  import { STAGES, type Place } from '@raiders/engine';
  import { LANGUAGES, type Language } from '@raiders/protocol';
  import Page from '$lib/common/page/Page.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import { toastError } from '$lib/kit/errors.ts';
  import { i18n, LOCALES, t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { calm, contrast, music, relaxed, vibration } from '$lib/kit/settings.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import SettingRow from './SettingRow.svelte';

  const SAMPLE_BUZZ_MS = 40;

  const canVibrate = 'vibrate' in navigator;
  let scene = $state<Place>('xian');

  const speak = (language: Language) => i18n.choose(language).catch(toastError);

  function setMusic(on: boolean) {
    music.value = on;
    if (on && sound.muted) sound.toggle();
  }

  function setVibration(on: boolean) {
    vibration.value = on;
    sound.perform([], SAMPLE_BUZZ_MS);
  }
</script>

<Page title={t.common.settings} {scene} width="30rem">
  <Panel title={t.settings.language} tight>
    <Choice
      label={t.settings.language}
      hideLabel
      options={LANGUAGES.map((value) => ({ value, label: LOCALES[value].name }))}
      value={i18n.language}
      onchange={speak}
    />
  </Panel>

  <Panel title={t.settings.hearing} tight>
    <div class="stack" style:--gap="0.5rem">
      <SettingRow {...t.settings.sound} bind:checked={() => !sound.muted, () => sound.toggle()} />
      <SettingRow
        label={t.settings.music.label}
        note={music.value && sound.muted ? t.settings.silenced : t.settings.music.note}
        bind:checked={() => music.value, setMusic}
      />
      {#if music.value}
        <Choice
          label={t.settings.listen}
          hideLabel
          options={STAGES.map(({ place }) => ({
            value: place,
            label: t.story.cities[place],
          }))}
          value={scene}
          onchange={(place) => (scene = place)}
        />
      {/if}
      <SettingRow
        {...t.settings.vibration}
        fixed={!canVibrate && t.settings.noVibration}
        bind:checked={() => canVibrate && vibration.value, setVibration}
      />
    </div>
  </Panel>

  <Panel title={t.settings.comfort} tight>
    <div class="stack" style:--gap="0.5rem">
      {#each [{ text: t.settings.calm, comfort: calm }, { text: t.settings.contrast, comfort: contrast }] as { text, comfort } (comfort)}
        <SettingRow
          {...text}
          fixed={comfort.asked && t.settings.byDevice}
          bind:checked={() => comfort.on, (on) => (comfort.chosen.value = on)}
        />
      {/each}
      <SettingRow {...t.settings.relaxed} bind:checked={relaxed.value} />
    </div>
  </Panel>
  <p class="centered">{t.settings.kept}</p>
</Page>

<style>
  p {
    text-shadow: var(--halo);
  }
</style>
