// The story's words are in two sections, so that the first level need load only its own.
import type { Place } from '@raiders/engine';
import { t } from '$lib/kit/i18n.svelte.ts';

export const titleOf = (level: number): string => t.chapters.titles[level] ?? t.story.opening.title;

export const twistOf = (level: number): string => t.chapters.twists[level] ?? t.story.opening.twist;

/** What is told on arriving at a place. */
export const linesOf = (place: Place): string[] =>
  place === 'xian' ? t.story.opening.lines : t.chapters.places[place].lines;
