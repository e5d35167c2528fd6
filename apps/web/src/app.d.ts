declare namespace App {
  /** What an entry in the browser's history remembers, besides its address. */
  interface PageState {
    isDrilling?: boolean;
  }
}
