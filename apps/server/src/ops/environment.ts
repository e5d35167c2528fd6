// Reads settings from the environment and `.env`, and warns about any that would be silently
// ignored.
import { existsSync, readFileSync } from 'node:fs';
import { parse as parseDotenv } from 'dotenv';
import { distance } from 'fastest-levenshtein';
import { codeOf, SetupError } from './errors.ts';

export type Environment = Record<string, string | undefined>;
export type Warn = (line: string) => void;

/** An unquoted value with a `#` in a word. The rest of the line is a comment to dotenv. */
const CUT_SHORT = /^\s*(?:export\s+)?(\w+)\s*=(?!\s*['"`])[^#]*(?<!\s)#(\S.*)/;

/** The environment wins over `.env`. An empty value counts as unset. */
export function gatherSettings(
  names: string[],
  environment: Environment,
  dotenvPath: string | undefined,
  warn: Warn,
): Environment {
  const text = readText(dotenvPath);
  const inFile = withoutEmpty(parseDotenv(text));
  const given = withoutEmpty(environment);

  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const where = `line ${index + 1} of .env`;
    const [, name = '', lost = ''] = CUT_SHORT.exec(line) ?? [];
    if (names.includes(name) && !given[name]) {
      const cut = `A # cuts ${name} short on ${where}. Put the value in single quotes`;
      if (name.endsWith('_URL') && lost.includes('@'))
        throw new SetupError(`${cut}, and write a # in its password as %23.`);
      if (name.endsWith('_TOKEN')) throw new SetupError(`${cut}.`);
      warn(`${cut}, or a space before a comment.`);
    }
    const mentioned = /^[^#]*/.exec(line)?.[0].normalize('NFKC').split(/\W+/) ?? [];
    const meant = names.find((one) => mentioned.includes(one));
    if (meant && Object.keys(parseDotenv(line)).length === 0)
      warn(`Ignoring ${where}. Write it as ${meant}=value.`);
  }

  const all = { ...inFile, ...given };
  for (const [name, value = ''] of Object.entries(all)) {
    const meant = !names.includes(name) && resembled(names, name, name in inFile ? value : null);
    if (meant) warn(`Ignoring ${name}, which is not a setting. Did you mean ${meant}?`);
  }
  return all;
}

/**
 * Finds the setting that a name is probably a typo of. The environment is full of other programs'
 * variables, so there only long names are considered.
 */
function resembled(names: string[], name: string, valueInFile: string | null): string | undefined {
  if (valueInFile === null && name.length < 8) return undefined;
  const [nearest = ''] = names.toSorted(
    (a, b) => distance(a, name.toUpperCase()) - distance(b, name.toUpperCase()),
  );
  if (distance(nearest, name.toUpperCase()) <= 2) return nearest;
  return valueInFile?.startsWith('postgres') && valueInFile.includes('://')
    ? 'DATABASE_URL'
    : undefined;
}

function readText(path: string | undefined): string {
  if (!path || !existsSync(path)) return '';
  try {
    const bytes = readFileSync(path);
    // Windows PowerShell writes UTF-16. The decoder drops the byte-order mark either way.
    const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
    return new TextDecoder(encoding).decode(bytes);
  } catch (error) {
    throw new SetupError(
      `Cannot read ${path} (${codeOf(error)}). Make it a file that this user may read.`,
    );
  }
}

function withoutEmpty(environment: Environment): Environment {
  const trimmed = Object.entries(environment).map(([name, value]) => [name, value?.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}
