interface Toast {
  text: string;
  tone: 'info' | 'news' | 'error';
  picture?: string;
}

const SHOWN_MS = { info: 3000, news: 6000, error: 5000 };

const MOST_SHOWN = 3;

let shown = $state.raw<Toast[]>([]);

export const currentToasts = (): Toast[] => shown;

/** Shows a line briefly, below any others. */
export function toast(text: string, tone: Toast['tone'] = 'info', picture?: string): void {
  const fresh = { text, tone, picture };
  shown = [...shown.filter((old) => old.text !== text), fresh].slice(-MOST_SHOWN);
  setTimeout(() => (shown = shown.filter((old) => old !== fresh)), SHOWN_MS[tone]);
}

interface Question {
  title: string;
  /** What is at stake, a line for each thing. */
  lines: string[];
  yes: string;
  no: string;
}

let open = $state.raw<(Question & { answer(yes: boolean): void }) | null>(null);

export const openQuestion = (): typeof open => open;

/** Shows a confirmation dialog. Closing it, or leaving the page, answers no. */
export function ask(question: Question): Promise<boolean> {
  open?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      open = null;
      resolve(yes);
    };
    open = { ...question, answer };
  });
}

import type { Attachment } from 'svelte/attachments';

let layer: Element | undefined;
const hosts: Element[] = [];

const moveLayer = () => layer && hosts.at(-1)?.append(layer);

/** Marks the element that holds toasts and banners. Its parent is where it normally lives. */
export const floating: Attachment = (element) => {
  layer = element;
  if (element.parentElement) hosts.unshift(element.parentElement);
  moveLayer();
};

/** Moves an element in among the toasts. */
export const inFloatingLayer: Attachment = (element) => {
  layer?.append(element);
  return () => element.remove();
};

/**
 * A modal dialog makes the rest of the page inert, so toasts are moved into it. Returns a function
 * that moves them back.
 */
export function hostFloating(dialog: Element): () => void {
  hosts.push(dialog);
  moveLayer();
  return () => {
    hosts.splice(hosts.indexOf(dialog), 1);
    moveLayer();
  };
}
