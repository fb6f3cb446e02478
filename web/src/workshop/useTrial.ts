import { useEffect, useState } from 'preact/hooks';
import { useTask } from '../api/useRequest';
import { explain } from '../api/explain';
import { workshopApi } from './api';
import type { NewTrial, Trial } from './api';
import { keepFindings } from './results';

const POLL_MS = 500;

export interface TrialRun {
  /** Null unless one is under way. */
  running: Trial | null;
  problem: string | null;
  start: (terms: NewTrial) => void;
  stop: () => void;
}

/** Findings are kept as they come, so a trial that is cut short still counts. */
export function useTrial(game: string, setup: string): TrialRun {
  const [trial, setTrial] = useState<Trial | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const task = useTask();
  const id = trial?.running ? trial.id : null;

  useEffect(() => {
    if (trial && trial.findings.games > 0) keepFindings(game, setup, trial.findings);
    if (!trial?.running) return undefined;
    const timer = setTimeout(() => {
      workshopApi.trial(trial.id).then(setTrial, (error: unknown) => {
        setFailure(explain(error));
        setTrial(null);
      });
    }, POLL_MS);
    return () => clearTimeout(timer);
  }, [trial, game, setup]);

  const halt = (which: string | null): void => {
    if (which !== null) workshopApi.stopTrial(which).catch(() => undefined);
  };
  useEffect(() => () => halt(id), [id]);

  return {
    running: id === null ? null : trial,
    problem: task.problem ?? failure,
    start(terms) {
      setFailure(null);
      task.run(async () => setTrial(await workshopApi.startTrial(terms)));
    },
    stop: () => halt(id),
  };
}
