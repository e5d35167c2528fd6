import { Remembered } from '$lib/ui/remembered.svelte.ts';
import { LANGUAGES, Refusal, type ErrorCode, type Language } from '@raiders/protocol';
import type english from './en/index.ts';
import { Objection, type ObjectionCode } from './objection.ts';

type Dictionary = typeof english;

interface Locale {
  /** For `<html lang>` and `Intl`. */
  tag: string;
  /** The language's name for itself. */
  name: string;
  load(): Promise<{ default: Dictionary }>;
}

export const LOCALES: Record<Language, Locale> = {
  en: { tag: 'en', name: 'English', load: () => import('./en/index.ts') },
  zh: { tag: 'zh-Hans', name: '中文', load: () => import('./zh/index.ts') },
};

const preferred = navigator.languages.flatMap((tag) =>
  LANGUAGES.filter((language) => tag.toLowerCase().split('-')[0] === language),
);
const choice = new Remembered<Language>('language', preferred[0] ?? 'en', LANGUAGES);
let dictionary = $state.raw<Dictionary>();

async function load(language: Language): Promise<void> {
  dictionary = (await LOCALES[language].load()).default;
  document.documentElement.lang = LOCALES[language].tag;
}

export const i18n = {
  get language(): Language {
    return choice.value;
  },

  get t(): Dictionary {
    if (!dictionary) throw new Error('Text was read before it was loaded');
    return dictionary;
  },

  start: (): Promise<void> => load(choice.value),

  async choose(language: Language): Promise<void> {
    await load(language);
    choice.value = language;
  },
};

/**
 * Words that load with the screens that import them, and so weigh nothing on the way to the first
 * level. All languages come together, so that switching between them never waits.
 */
export function screenWords<Words>(languages: Record<Language, Words>): { readonly t: Words } {
  return {
    get t() {
      return languages[choice.value];
    },
  };
}

export const codeOf = (error: unknown): ErrorCode | ObjectionCode =>
  error instanceof Refusal || error instanceof Objection ? error.code : 'internal';

/** The cause of anything that was thrown, in the player's language. A screen may bring words of its own. */
export function explain(error: unknown, own?: object): string {
  const code = codeOf(error);
  if (!navigator.onLine && (code === 'unavailable' || code === 'internal')) {
    return i18n.t.common.offline;
  }
  const errors: Partial<Record<string, string>> = { ...i18n.t.errors, ...own };
  // A newer server may know limits and codes that this build does not.
  return errors[(error as Refusal | null)?.limit ?? code] ?? errors[code] ?? i18n.t.errors.internal;
}
