export interface TimerLimits {
  withinMs: number;
  /** Timeouts this long, and intervals half as long, are left alone: they turn slides and open pop-ups. */
  slowMs: number;
}

/** What the isolated world can ask of the probe, which alone sees what the page's scripts do. */
export interface Questions {
  /** Moves the page's clock to its next timer, if that is due soon enough. Answers with the ms skipped. */
  skipToTimer: (target: EventTarget, limits: TimerLimits) => number | undefined;
  /** Moves the clock if a script is drawing frames. Answers whether one is. */
  skipFrames: (target: EventTarget, ms: number) => boolean;
  /** Whether any script listens for scrolling or watches for elements coming into view. */
  watchesScrolling: (target: EventTarget, unused: null) => boolean;
  /** The rules that scripts gave to a `<style>` or `<link>`, and whether its own text still comes before them. */
  editedRules: (target: EventTarget, unused: null) => { text: string; keepsSource: boolean } | undefined;
  /** The text of each sheet that a document or shadow root has adopted. */
  adoptedRules: (target: EventTarget, unused: null) => string[];
}

// Worlds share no objects, only the DOM, so questions and answers travel as strings in events.
const QUESTION = 'bricolage-question';
const ANSWER = 'bricolage-answer';

export function ask<Name extends keyof Questions>(
  target: Node,
  name: Name,
  argument: Parameters<Questions[Name]>[1],
): ReturnType<Questions[Name]> | undefined {
  let answer: ReturnType<Questions[Name]> | undefined;
  const listen = (event: Event): void => (answer = JSON.parse((event as CustomEvent<string>).detail).answer);
  target.addEventListener(ANSWER, listen);
  target.dispatchEvent(new CustomEvent(QUESTION, { composed: true, detail: JSON.stringify({ name, argument }) }));
  target.removeEventListener(ANSWER, listen);
  return answer;
}

export function answerWith(questions: Questions): void {
  // Old libraries replace these globals.
  const [{ parse, stringify }, Answer] = [JSON, CustomEvent];
  const reply = (event: Event): void => {
    const { name, argument } = parse((event as CustomEvent<string>).detail);
    const target = event.composedPath()[0]!;
    const answer = questions[name as keyof Questions](target, argument as never);
    target.dispatchEvent(new Answer(ANSWER, { detail: stringify({ answer }) }));
  };
  addEventListener(QUESTION, reply, true);
}
