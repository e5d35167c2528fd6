import type { Attachment } from 'svelte/attachments';

let layer: Element | undefined;
const hosts: Element[] = [];

const rehouse = () => layer && hosts.at(-1)?.append(layer);

/** Marks the element that holds toasts and banners. Its parent is where it normally lives. */
export const floating: Attachment = (element) => {
  layer = element;
  if (element.parentElement) hosts.unshift(element.parentElement);
  rehouse();
};

/**
 * All that is outside a modal dialog is dimmed and inert, so the dialog takes the floating layer
 * in. Returns a function that gives it back.
 */
export function hostFloating(dialog: Element): () => void {
  hosts.push(dialog);
  rehouse();
  return () => {
    hosts.splice(hosts.indexOf(dialog), 1);
    rehouse();
  };
}
