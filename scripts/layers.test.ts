import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

// Without type information, which is slow to gather and which the rule does not need.
const eslint = new ESLint({
  overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
  ruleFilter: ({ ruleId }) => ruleId === 'no-restricted-imports',
});

const WEB = 'apps/web/src/lib';
const SERVER = 'apps/server/src';

test.each([
  [`${WEB}/kit`, '$lib/board/places.ts', false],
  [`${WEB}/kit/sound`, '../../session/api.ts', false],
  [`${WEB}/kit`, '@raiders/engine', false],
  [`${WEB}/board`, '@raiders/protocol', false],
  [`${WEB}/common/players`, '../page/Page.svelte', false],
  [`${WEB}/common/page`, '../players/names.ts', true],
  [`${WEB}/play/hud`, '$lib/features/daily/day.ts', false],
  [`${WEB}/features/party`, '$lib/features/race/rules.ts', false],
  [`${WEB}/features/party/screen`, '../../race/rules.ts', false],
  [`${WEB}/features/party`, '$lib/play/Play.svelte', true],
  [`${SERVER}/matches`, '../daily/mode.ts', false],
  [`${SERVER}/races/rooms`, '../../daily/mode.ts', false],
  [`${SERVER}/daily`, '../matches/solo.ts', true],
])('%s importing %s is allowed: %s', async (folder, path, isAllowed) => {
  const [{ messages }] = await eslint.lintText(`import '${path}';`, { filePath: `${folder}/a.ts` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ['no-restricted-imports']);
});
