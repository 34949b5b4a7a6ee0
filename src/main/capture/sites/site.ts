/** Where a page and its files come from. */
export interface Site {
  /** What messages call it. */
  name: string;
  /** The address to load. */
  url: string;
  /** For a page on disk: the address to record, since the one that we load is made up. */
  recordedUrl?: string;
  /** The made-up origin of a page's own files. */
  localOrigin?: string;
  /** An archive's scripts have already run, and all that it needs is inside it. */
  isArchive: boolean;
  /** Answers a request from disk; gives nothing for one that belongs to the network. */
  serve?: (url: string) => Promise<Response> | undefined;
}
