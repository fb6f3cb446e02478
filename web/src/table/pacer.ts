// A bot answers in a moment, far sooner than a person can read the fight before. The pacer shows
// snapshots one ply at a time, and each for as long as it needs.
import type { Snapshot } from '../api/types';
import { snapshotAt } from './past';

/** Further behind than this, the page jumps to the present. */
const MOST_PLIES_BEHIND = 8;

export interface Frame {
  snapshot: Snapshot;
  /** It has been in view for long enough. */
  settled: boolean;
}

function plyOf(snapshot: Snapshot): number {
  return snapshot.view.state.ply;
}

export class Pacer {
  private shown: Snapshot | null = null;
  private waiting: Snapshot[] = [];
  private holdTimer: number | null = null;
  private fetching = false;

  constructor(
    private readonly holdMs: (snapshot: Snapshot) => number,
    private readonly show: (frame: Frame) => void,
  ) {}

  push(snapshot: Snapshot): void {
    const behind = this.shown ? plyOf(snapshot) - plyOf(this.shown) : 0;
    const anotherGame = snapshot.chapter !== this.shown?.chapter;
    const jumps = behind > MOST_PLIES_BEHIND || anotherGame || document.hidden;
    this.waiting = jumps ? [snapshot] : [...this.waiting, snapshot];
    this.advance();
  }

  /** The player has acted, and so has read enough. */
  readonly hurry = (): void => {
    if (this.holdTimer === null || !this.shown) return;
    clearTimeout(this.holdTimer);
    this.holdTimer = null;
    this.show({ snapshot: this.shown, settled: true });
    this.advance();
  };

  stop(): void {
    this.waiting = [];
    this.hurry();
  }

  private advance(): void {
    const next = this.waiting[0];
    if (!next || this.fetching) return;
    const step = this.shown ? plyOf(next) - plyOf(this.shown) : 0;
    if (step > 0 && this.holdTimer !== null) return;
    if (step > 1 && step <= MOST_PLIES_BEHIND && !document.hidden) {
      void this.fillGap(next, plyOf(next) - step + 1);
      return;
    }
    this.waiting.shift();
    this.present(next, step > 0);
  }

  private present(snapshot: Snapshot, isNewPly: boolean): void {
    this.shown = snapshot;
    if (isNewPly) this.holdTimer = setTimeout(this.hurry, this.holdMs(snapshot));
    this.show({ snapshot, settled: this.holdTimer === null });
    this.advance();
  }

  /** One snapshot may bring several plies. Those in between are fetched, or failing that skipped. */
  private async fillGap(next: Snapshot, ply: number): Promise<void> {
    this.fetching = true;
    const between = await snapshotAt(next, ply).catch(() => null);
    this.fetching = false;
    const snapshot = between ?? this.waiting.shift();
    if (snapshot) this.present(snapshot, true);
  }
}
