import { pathOf } from './api';

/** The files or addresses in a drop or a paste, in order. */
export function sourcesIn(transfer: DataTransfer): string[] {
  const paths = [...transfer.files].map(pathOf).filter(Boolean);
  return paths.length ? paths : sourcesInText(transfer.getData('text/uri-list') || transfer.getData('text/plain'));
}

/** One source a line; addresses may also share a line. A line that starts with `#` is a comment of a URI list. */
export function sourcesInText(text: string): string[] {
  return text
    .split(/[\r\n]+|\s+(?=https?:\/\/)/)
    .map((source) => source.trim())
    .filter((source) => source && !source.startsWith('#'));
}
