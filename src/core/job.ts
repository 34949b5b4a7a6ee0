export interface Progress {
  /** What is going on, in a few plain words. */
  message: string;
  /** From 0 to 1, where it is known. */
  fraction?: number;
}

/** What every long job takes. */
export interface JobOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
