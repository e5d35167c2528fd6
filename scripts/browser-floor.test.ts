import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

/** The complaints about the floor, for text that stands in for a real file. */
async function lint(text, filePath) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.filter(({ message }) => message.startsWith('Safari 15'));
}

test.each([
  '[1].toSorted()',
  '([1] as readonly number[]).with(0, 2)',
  'AbortSignal.timeout(1)',
  'URL.canParse("")',
  'new CSSStyleSheet()',
  'document.adoptedStyleSheets',
  'document.body.checkVisibility()',
  'requestIdleCallback(() => {})',
  '/(?<=a)b/',
])('the linter refuses %s', async (code) => {
  expect(await lint(code, 'packages/client/src/api.ts')).toHaveLength(1);
});

test.each([
  'p { color: color-mix(in srgb, red, blue) }',
  'p { height: 100dvh }',
  'p { overflow: clip }',
  'p { container-name: card }',
  'p:user-invalid { color: red }',
  '@container (min-width: 1px) { p { color: red } }',
])('the linter refuses %s', async (css) => {
  expect(await lint(css, 'apps/web/src/lib/kit/theme.css')).toHaveLength(1);
});

test('the linter lets through what is old enough or asked for first', async () => {
  const code = '[1].findLast(Boolean); ({ toSorted() {} }).toSorted();';
  expect(await lint(code, 'packages/client/src/api.ts')).toEqual([]);
  const css = 'p:has(a) { height: 100vh } @supports (height: 1dvh) { p { height: 100dvh } }';
  expect(await lint(css, 'apps/web/src/lib/kit/theme.css')).toEqual([]);
});

test('the linter reads a component’s markup and style too', async () => {
  const component =
    '<script lang="ts"></script><p>{[1].toSorted()}</p><style>p { height: 1dvh }</style>';
  expect(await lint(component, 'apps/web/src/lib/kit/Spinner.svelte')).toHaveLength(2);
});
