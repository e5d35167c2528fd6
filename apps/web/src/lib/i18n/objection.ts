export type ObjectionCode = 'cookies-blocked';

/** Like a `Refusal`, but the browser's own: no server sends these. */
export class Objection extends Error {
  constructor(readonly code: ObjectionCode) {
    super(code);
  }
}
