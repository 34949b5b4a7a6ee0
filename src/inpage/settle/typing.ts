/** Text that has grown this many times in a row is being typed out. */
const MIN_KEYSTROKES = 3;

const typed = new Map<Element, { text: string; keystrokes: number; isComplete: boolean }>();

/** A script changed what this element holds. */
export function noteText(element: Element): void {
  const before = typed.get(element);
  if (before?.isComplete || element.firstElementChild) return;
  const text = element.textContent;
  if (text === before?.text) return;
  if (before && before.keystrokes >= MIN_KEYSTROKES && before.text.startsWith(text)) before.isComplete = true;
  else {
    const keystrokes = before && text.startsWith(before.text) ? before.keystrokes + 1 : 0;
    typed.set(element, { text, keystrokes, isComplete: false });
  }
}

/** A headline that is typed and erased for ever gets its first phrase, whole. */
export function completeTyping(): void {
  for (const [element, { text, isComplete }] of typed) if (isComplete) element.textContent = text;
}
