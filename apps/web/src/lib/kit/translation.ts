/**
 * A browser's translator swaps each text node for a `<font>`, while Svelte goes on writing to the
 * node that is gone. This puts that node back when it changes, to be translated again.
 */
export function keepTranslatedTextLive(): void {
  const standIns = new WeakMap<Node, Element>();
  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes, removedNodes, previousSibling } of records) {
      if (type === 'characterData') standIns.get(target)?.replaceWith(target);
      const standIn = addedNodes[0] ?? previousSibling;
      if (standIn?.nodeName !== 'FONT') continue;
      for (const node of removedNodes) {
        if (!(node instanceof Text)) continue;
        standIns.set(node, standIn as Element);
        observer.observe(node, { characterData: true });
      }
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
