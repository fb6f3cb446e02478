import './clocks.css';
import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import type { Clocks, TimeControl } from '../../api/clocks';
import type { Seat } from '../../api/types';
import { engineOf } from '../../engines';
import { t } from '../../text';
import { useAnnouncement } from '../../ui/announce';
import { useLatest } from '../latest';
import { seatName } from '../names';
import type { TableSession } from '../useSession';
import { clockFace, clocksAfter, describeControl, SECOND } from './time';

const TICK_MS = 200;
const URGENT_MS = 10 * SECOND;
const URGENT_SETUP_MS = 30 * SECOND;

function useClocks(): Clocks | null {
  const latest = useLatest();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const clocks = latest?.snapshot.clocks;
  const paused = latest?.snapshot.table.referee?.paused ?? false;
  const ticks = clocks && !paused && (clocks.running ?? clocks.setup_ms ?? clocks.game_ms) !== null;
  useEffect(() => {
    if (!ticks) return undefined;
    const timer = setInterval(() => redraw(undefined), TICK_MS);
    return () => clearInterval(timer);
  }, [ticks]);
  return clocks ? clocksAfter(clocks, paused ? 0 : performance.now() - latest.received) : null;
}

interface SeatProps {
  session: TableSession;
  control: TimeControl;
  clocks: Clocks;
  seat: Seat;
}

function SeatClock({ session: { rules, live }, control, clocks, seat }: SeatProps): JSX.Element {
  const { SideMark } = engineOf(rules);
  const { bank_ms: bank, lapses } = clocks.seats[seat] ?? { bank_ms: 0, lapses: 0 };
  const running = clocks.running === seat;
  const allowed = control.overruns + control.skips;
  const hasRunOut = lapses >= Math.max(allowed, 1);
  const free = running ? clocks.free_ms : control.free_ms;
  const shown = control.bank_ms > 0 || hasRunOut ? bank : free;
  const urgent = hasRunOut || (running && bank + free <= URGENT_MS);
  useAnnouncement(urgent && running && live.held.includes(seat) ? t('spoken.lowTime') : '');
  return (
    <div
      class={['clock', running && 'running', urgent && 'urgent'].filter(Boolean).join(' ')}
      role="timer"
      aria-label={t('clock.of', { side: seatName(rules, live, seat) })}
    >
      <SideMark rules={rules} side={live.view.sides[seat] ?? null} />
      <strong>{clockFace(shown)}</strong>
      {running && control.bank_ms > 0 && free > 0 && (
        <small>{t('clock.free', { count: Math.ceil(free / SECOND) })}</small>
      )}
      {lapses > 0 && allowed > 0 && (
        <small>
          {t(control.skips > 0 ? 'clock.skips' : 'clock.overruns', { count: lapses, allowed })}
        </small>
      )}
    </div>
  );
}

function Limit({ label, left }: { label: string; left: number }): JSX.Element {
  return (
    <div class={left <= URGENT_SETUP_MS ? 'clock urgent' : 'clock'} role="timer" aria-label={label}>
      <small>{label}</small>
      <strong>{clockFace(left)}</strong>
    </div>
  );
}

export function ClockBar({ session }: { session: TableSession }): JSX.Element | null {
  const clocks = useClocks();
  const { clock: control, seats } = session.live.table;
  if (!clocks || !control) return null;
  const inSetup = session.live.view.state.phase === 'setup';
  if (inSetup ? clocks.setup_ms === null : control.kind === 'none') return null;
  const timed = inSetup ? [] : [...seats.keys()].filter((seat) => seats[seat]?.kind !== 'bot');
  return (
    <div class="clocks" title={describeControl(control)}>
      {timed.map((seat) => (
        <SeatClock key={seat} session={session} control={control} clocks={clocks} seat={seat} />
      ))}
      {clocks.setup_ms !== null && <Limit label={t('clock.setupLeft')} left={clocks.setup_ms} />}
      {clocks.game_ms !== null && <Limit label={t('clock.gameLeft')} left={clocks.game_ms} />}
    </div>
  );
}

/** What a guest agrees to by sitting down. */
export function ClockTerms({ control }: { control: TimeControl | null }): JSX.Element | null {
  return control && <p class="notice small">{describeControl(control)}</p>;
}
