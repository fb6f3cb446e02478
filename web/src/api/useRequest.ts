import { useCallback, useEffect, useState } from 'preact/hooks';
import { ApiFailure } from './client';
import { explain } from './explain';

const OFFLINE_RETRY_MS = 2000;

export interface Request<Value> {
  value?: Value;
  error?: unknown;
  retry: () => void;
}

interface Answer<Value> {
  to: () => Promise<Value>;
  value?: Value;
  error?: unknown;
}

/**
 * Runs `load`, and again whenever it is a different function: wrap a closure in useCallback. While
 * the server cannot be reached, it keeps trying.
 */
export function useRequest<Value>(load: () => Promise<Value>): Request<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>();
  const [attempt, setAttempt] = useState(0);
  const retry = useCallback(() => setAttempt((count) => count + 1), []);

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    load().then(
      (value) => {
        if (wanted) setAnswer({ to: load, value });
      },
      (error: unknown) => {
        if (!wanted) return;
        setAnswer({ to: load, error });
        if (error instanceof ApiFailure && error.code === 'offline') {
          timer = setTimeout(retry, OFFLINE_RETRY_MS);
        }
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [load, attempt, retry]);

  return answer?.to === load ? { value: answer.value, error: answer.error, retry } : { retry };
}

export interface Task {
  busy: boolean;
  /** Why the last run failed, as a sentence. */
  problem: string | null;
  run: (work: () => Promise<unknown>) => void;
}

/** For work that a button starts. */
export function useTask(describe: (error: unknown) => string = explain): Task {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  function run(work: () => Promise<unknown>): void {
    setBusy(true);
    setProblem(null);
    work()
      .catch((error: unknown) => setProblem(describe(error)))
      .finally(() => setBusy(false));
  }

  return { busy, problem, run };
}
