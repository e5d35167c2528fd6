interface Question {
  title: string;
  /** What is at stake, a line for each thing. */
  lines: string[];
  yes: string;
  no: string;
}

let open = $state.raw<(Question & { answer(yes: boolean): void }) | null>(null);

export const openQuestion = (): typeof open => open;

/** Asks before something is given up. Closing the question, or leaving the page, is a no. */
export function ask(question: Question): Promise<boolean> {
  open?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      open = null;
      resolve(yes);
    };
    open = { ...question, answer };
  });
}
