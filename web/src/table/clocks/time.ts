// Times as the page shows them. The server alone decides when one has run out.
import type { Clocks, TimeControl } from '../../api/clocks';
import { t } from '../../text';

export const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The clocks as they will read after this long, if nobody moves. */
export function clocksAfter(clocks: Clocks, elapsed: number): Clocks {
  const less = (time: number, used = elapsed): number => Math.max(0, time - used);
  const { running, seats, free_ms: free, setup_ms: setup, game_ms: game } = clocks;
  return {
    running,
    seats: seats.map((seat, index) =>
      index === running ? { ...seat, bank_ms: less(seat.bank_ms, less(elapsed, free)) } : seat,
    ),
    free_ms: running === null ? free : less(free),
    setup_ms: setup === null ? null : less(setup),
    game_ms: game === null ? null : less(game),
  };
}

/** "14:07", "1:02:00" or "2 d 23 h". It rounds up, so 0:00 means that the time is gone. */
export function clockFace(time: number): string {
  const whole = Math.ceil(time / SECOND) * SECOND;
  const hours = Math.floor((whole % DAY) / HOUR);
  if (whole >= DAY) return t('clock.face.days', { days: Math.floor(whole / DAY), hours });
  const minutes = Math.floor((whole % HOUR) / MINUTE);
  const rest = hours > 0 ? [minutes, (whole % MINUTE) / SECOND] : [(whole % MINUTE) / SECOND];
  return [hours || minutes, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}

/** "3 seconds", "15 minutes" or "2 days". */
export function duration(time: number): string {
  if (time > 0 && time % DAY === 0) return t('clock.days', { count: time / DAY });
  if (time > 0 && time % MINUTE === 0) return t('clock.minutes', { count: time / MINUTE });
  return t('clock.seconds', { count: time / SECOND });
}

/** The time for moves, in one sentence. */
export function describePace(control: TimeControl): string {
  return t(`clock.terms.${control.kind}`, {
    bank: duration(control.bank_ms),
    increment: duration(control.increment_ms),
    free: duration(control.free_ms),
  });
}

export function describeControl(control: TimeControl): string {
  const { setup_ms: setup, game_ms: game, overruns, skips } = control;
  const sentences = [
    describePace(control),
    overruns > 0 && t('clock.terms.overruns', { count: overruns }),
    skips > 0 && t('clock.terms.skips', { count: skips }),
    setup > 0 && t('clock.terms.setup', { time: duration(setup) }),
    game > 0 && t('clock.terms.game', { time: duration(game) }),
  ];
  return sentences.filter(Boolean).join(t('common.space'));
}
