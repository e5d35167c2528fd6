import { LANGUAGES, preferredLanguage, type Language } from '@raiders/protocol';
import { StoredValue } from './storage.svelte.ts';

type Words = typeof import('$lib/words/en/all.ts');

interface Locale {
  /** For `<html lang>` and `Intl`. */
  tag: string;
  /** The language's name for itself. */
  name: string;
  /** Loads the sections that every page needs. */
  load(): Promise<{ default: Partial<Words> }>;
}

export const LOCALES: Record<Language, Locale> = {
  en: { tag: 'en', name: 'English', load: () => import('$lib/words/en/first.ts') },
  zh: { tag: 'zh-Hans', name: '中文', load: () => import('$lib/words/zh/first.ts') },
};

const choice = new StoredValue('language', preferredLanguage(navigator.languages), LANGUAGES);
const loaded: Record<Language, Partial<Words>> = { en: {}, zh: {} };

/**
 * The dictionary, in the player's language. Always read it as `t.<section>`: the build looks for
 * that, and loads the section with the module that reads it (see `apps/web/plugins/words.ts`).
 */
export const t = new Proxy({} as Words, {
  get: (_, section: keyof Words) => loaded[choice.value][section],
});

export const loadedSections = (): Record<string, unknown>[] => Object.values(loaded[choice.value]);

/** @public The build's plugin calls it too. */
export function addWords(language: Language, sections: Partial<Words>): void {
  Object.assign(loaded[language], sections);
}

async function load(language: Language): Promise<void> {
  addWords(language, (await LOCALES[language].load()).default);
  document.documentElement.lang = LOCALES[language].tag;
}

export const i18n = {
  get language(): Language {
    return choice.value;
  },
  /** For `Intl`. */
  get locale(): string {
    return LOCALES[choice.value].tag;
  },
  start: (): Promise<void> => load(choice.value),
  async choose(language: Language): Promise<void> {
    await load(language);
    choice.value = language;
  },
};
