export type ObjectionCode = 'cookies-blocked' | 'password-common';

/** Like a `Refusal`, but the browser's own: no server sends these. */
export class Objection extends Error {
  constructor(readonly code: ObjectionCode) {
    super(code);
  }
}
