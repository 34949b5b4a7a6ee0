import { create } from 'zustand';
import { FailureError, type Failure } from '../../core/failure';
import { api } from '../bridge/api';

export interface Toast {
  message: string;
  /** An error stays until it is dismissed. */
  tone?: 'error';
  actions?: { label: string; run: () => unknown }[];
}

const SHOWN_MS = 8000;
const MAX_SHOWN = 3;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

export function toast(added: Toast): void {
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter(({ message }) => message !== added.message), added].slice(-MAX_SHOWN),
  }));
  if (!added.tone) setTimeout(() => dismiss(added), SHOWN_MS);
}

export function dismiss(gone: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown !== gone) }));
}

/** Says that a file was written, and offers to show it. */
export function toastSaved(path: string): void {
  toast({
    message: `Saved ${path.split(/[\\/]/).at(-1)}`,
    actions: [{ label: 'Show in folder', run: () => api('app.show-in-folder', { path }) }],
  });
}

export function failureOf(error: unknown): Failure {
  if (error instanceof FailureError) return error.failure;
  console.error(error);
  const detail = error instanceof Error ? error.message.replace(/^Error invoking remote method '.*?': /, '') : error;
  return { code: 'unexpected', message: `Something went wrong (${String(detail)}).`, actions: ['retry'] };
}

export function reportError(error: unknown, retry?: () => unknown): void {
  const { message, actions } = failureOf(error);
  toast({
    message,
    tone: 'error',
    actions: retry && actions.includes('retry') ? [{ label: 'Try again', run: retry }] : [],
  });
}
