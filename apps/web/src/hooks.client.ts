import type { HandleClientError } from '@sveltejs/kit';

/** A mistyped address gets its page, and is no fault to report. */
export const handleError: HandleClientError = ({ error, status }) => {
  if (status !== 404) console.error(error);
};
