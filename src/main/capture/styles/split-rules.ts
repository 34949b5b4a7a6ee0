/** Braces, and everything in which a brace means nothing. */
const TOKENS = /[{}]|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?|url\([^"')]*\)|\\[^]/gi;

/** Cuts a stylesheet after each top-level block. Few of them name a file, and only those need be parsed. */
export function splitRules(css: string): string[] {
  const pieces: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: token, index } of css.matchAll(TOKENS)) {
    if (token === '{') depth++;
    else if (token === '}' && depth > 0 && --depth === 0) pieces.push(css.slice(start, (start = index + 1)));
  }
  return [...pieces, css.slice(start)];
}
