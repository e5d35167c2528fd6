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
