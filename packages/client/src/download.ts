import { refusalOf, type ErrorAnswer } from './api.ts';

/** Downloads a file, however long that takes. It rejects as an `Api` does. */
export async function fetchFile(path: string): Promise<Blob> {
  let answer: ErrorAnswer = null;
  try {
    const response = await fetch(path);
    if (response.ok) return await response.blob();
    answer = await response.json();
  } catch {
    // No answer came, or it was cut short. `refusalOf` reports that as `unavailable`.
  }
  throw refusalOf(answer);
}
