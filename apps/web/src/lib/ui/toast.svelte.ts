interface Toast {
  text: string;
  tone: 'info' | 'error';
}

const SHOWN_MS = { info: 3000, error: 5000 };

let current = $state.raw<Toast | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export const currentToast = (): Toast | null => current;

/** Shows a line briefly, in place of any other. */
export function toast(text: string, tone: Toast['tone'] = 'info'): void {
  current = { text, tone };
  clearTimeout(timer);
  timer = setTimeout(() => (current = null), SHOWN_MS[tone]);
}
