/** An error that the host can fix. Its message is one line that says how. */
export class SetupError extends Error {}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export const causeOf = (error: unknown): string =>
  (error instanceof Error && error.message) || codeOf(error);
