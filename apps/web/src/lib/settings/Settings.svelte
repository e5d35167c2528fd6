<script lang="ts">
  import { explain, i18n, LOCALES } from '$lib/i18n/index.svelte.ts';
  import { relaxed } from '$lib/journey/relaxed.ts';
  import { sound } from '$lib/sound/sound.svelte.ts';
  import Choice from '$lib/ui/Choice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import { STAGES, type Place } from '@raiders/engine';
  import { LANGUAGES, type Language } from '@raiders/protocol';
  import Setting from './Setting.svelte';
  import { calm, contrast, music, vibration } from './settings.svelte.ts';
  import { words } from './words.ts';

  const SAMPLE_BUZZ_MS = 40;

  const t = $derived(words.t);
  const canVibrate = 'vibrate' in navigator;
  let scene = $state<Place>('xian');

  const speak = (language: Language) =>
    i18n.choose(language).catch((error: unknown) => toast(explain(error), 'error'));

  function setMusic(on: boolean) {
    music.value = on;
    if (on && sound.muted) sound.toggle();
  }

  function setVibration(on: boolean) {
    vibration.value = on;
    sound.perform([], SAMPLE_BUZZ_MS);
  }
</script>

<Page title={i18n.t.common.settings} {scene} width="30rem">
  <Panel title={t.language} tight>
    <Choice
      label={t.language}
      hideLabel
      options={LANGUAGES.map((value) => ({ value, label: LOCALES[value].name }))}
      value={i18n.language}
      onchange={speak}
    />
  </Panel>

  <Panel title={t.hearing} tight>
    <div class="stack" style:--gap="0.5rem">
      <Setting {...t.sound} bind:checked={() => !sound.muted, () => sound.toggle()} />
      <Setting
        label={t.music.label}
        note={music.value && sound.muted ? t.silenced : t.music.note}
        bind:checked={() => music.value, setMusic}
      />
      {#if music.value}
        <Choice
          label={t.listen}
          hideLabel
          options={STAGES.map(({ place }) => ({
            value: place,
            label: i18n.t.story.places[place].name,
          }))}
          value={scene}
          onchange={(place) => (scene = place)}
        />
      {/if}
      <Setting
        {...t.vibration}
        fixed={!canVibrate && t.noVibration}
        bind:checked={() => canVibrate && vibration.value, setVibration}
      />
    </div>
  </Panel>

  <Panel title={t.comfort} tight>
    <div class="stack" style:--gap="0.5rem">
      {#each [{ text: t.calm, comfort: calm }, { text: t.contrast, comfort: contrast }] as { text, comfort } (comfort)}
        <Setting
          {...text}
          fixed={comfort.asked && t.byDevice}
          bind:checked={() => comfort.on, (on) => (comfort.chosen.value = on)}
        />
      {/each}
      <Setting {...t.relaxed} bind:checked={relaxed.value} />
    </div>
  </Panel>
  <p class="centered">{t.kept}</p>
</Page>

<style>
  p {
    text-shadow: var(--halo);
  }
</style>
