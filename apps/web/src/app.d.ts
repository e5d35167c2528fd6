interface Window {
  /** The answer to a request that `app.html` may have made. */
  newGuest?: Promise<Response | undefined>;
}

declare namespace App {
  /** What an entry in the browser's history remembers, besides its address. */
  interface PageState {
    isDrilling?: boolean;
  }
}
