// Short tones, made on the spot. They follow only what is public, since the room hears them.
import { useEffect, useRef } from 'preact/hooks';
import type { Snapshot } from '../api/types';
import { preferences } from '../storage/preferences';
import { eventsOfPly } from './plies';

interface Tune {
  wave: OscillatorType;
  /** In hertz, one after another. */
  notes: number[];
  noteSeconds: number;
}

const TUNES = {
  move: { wave: 'sine', notes: [330], noteSeconds: 0.08 },
  fight: { wave: 'triangle', notes: [196, 131], noteSeconds: 0.12 },
  start: { wave: 'sine', notes: [523, 784], noteSeconds: 0.14 },
  end: { wave: 'sine', notes: [659, 523, 392], noteSeconds: 0.2 },
} satisfies Record<string, Tune>;

const LOUDNESS = 0.2;
const SILENCE = 0.001;

let audio: AudioContext | undefined;

function play({ wave, notes, noteSeconds }: Tune): void {
  audio ??= new AudioContext();
  if (audio.state === 'suspended' && audio.currentTime > 0) void audio.resume();
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * noteSeconds;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(LOUDNESS, start);
    volume.gain.exponentialRampToValueAtTime(SILENCE, start + noteSeconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + noteSeconds);
  }
}

function tuneBetween(before: Snapshot, now: Snapshot): Tune | undefined {
  const { phase, ply } = now.view.state;
  if (phase !== before.view.state.phase) return phase === 'over' ? TUNES.end : TUNES.start;
  if (ply <= before.view.state.ply) return undefined;
  const kinds = eventsOfPly(now.events, ply).map(({ kind }) => kind);
  return kinds.includes('fight') ? TUNES.fight : TUNES.move;
}

/** Until the page is touched a browser holds sounds back, and would then play them all at once. */
function maySound(): boolean {
  const touched = !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
  return touched && preferences.get().sound;
}

export function useSounds(live: Snapshot): void {
  const previous = useRef(live);
  useEffect(() => {
    const tune = tuneBetween(previous.current, live);
    previous.current = live;
    if (tune && maySound()) play(tune);
  }, [live]);
}
