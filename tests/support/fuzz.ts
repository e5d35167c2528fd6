import type { Random } from '@raiders/engine';

/** The part of JSON Schema that the protocol's schemas come to. */
export interface Schema {
  readonly type?: string;
  readonly const?: unknown;
  readonly enum?: unknown[];
  readonly anyOf?: Schema[];
  readonly oneOf?: Schema[];
  readonly properties?: Record<string, Schema>;
  readonly required?: string[];
  readonly pattern?: string;
  readonly minimum?: number;
  readonly maximum?: number;
}

const TEXTS = [
  ...[
    '',
    ' ',
    '\0',
    'nul\0inside it',
    '\ud800',
    'lone \udfff half',
    '\r\nSet-Cookie: a=b',
    '%',
    '\\',
  ],
  ...['\'; DROP TABLE "Player"; --', '<script>', '__proto__', 'constructor', '\u202e小明', '😀😀'],
  ...['x'.repeat(1000), 'ﷺ'.repeat(1000), 'e' + '\u0301'.repeat(999), '-1', '1e309', '0x10'],
  ...['99999999.99999999999999.z', '0.0.-', 'daily-0000-01-01', 'daily-9999-12-31', 'level-0'],
];
const NUMBERS = [-1, 0.5, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 2 ** 63, 1e308, -1e308];
const JUNK = [null, true, [], [[[]]], {}, { toString: 1 }, JSON.parse('{"__proto__":{"a":1}}')];

/** Makes values that mostly fit a schema, from hostile text and from the `known` names of real things. */
export function fuzzer(random: Random, known: readonly string[]) {
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)] as T;

  function valueFor(schema: Schema): unknown {
    if (random() < 0.06) return pick(pick<readonly unknown[]>([TEXTS, NUMBERS, JUNK]));
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return valueFor(pick(choices));
    if ('const' in schema) return schema.const;
    if (schema.enum) return pick(schema.enum);
    switch (schema.type) {
      case 'object': {
        const fields = Object.entries(schema.properties ?? {})
          .filter(([name]) => random() < (schema.required?.includes(name) ? 0.98 : 0.6))
          .map(([name, field]) => [name, valueFor(field)]);
        return Object.fromEntries(random() < 0.04 ? [...fields, [pick(TEXTS), 1]] : fields);
      }
      case 'integer':
      case 'number': {
        const { minimum = 0, maximum = pick(NUMBERS) } = schema;
        return pick([minimum, minimum, maximum, minimum + Math.floor(random() * 5)]);
      }
      case 'boolean':
        return random() < 0.5;
      default: {
        const pattern = new RegExp(schema.pattern ?? '');
        const fitting = pick([known, TEXTS]).filter((text) => pattern.test(text));
        return pick(fitting) ?? pick(known.filter((text) => pattern.test(text))) ?? pick(TEXTS);
      }
    }
  }

  /** Now and then the JSON itself is cut short. */
  function jsonFor(schema: Schema): string {
    const text = JSON.stringify(valueFor(schema));
    return random() < 0.04 ? text.slice(0, random() * text.length) : text;
  }
  return { pick, valueFor, jsonFor };
}
