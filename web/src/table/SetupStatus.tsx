import type { JSX } from 'preact';
import { gameTitle } from '../games/names';
import { HelpButtons, InviteButton } from './Actions';
import { ClockBar } from './clocks/ClockBar';
import { Leavers } from './company/Presence';
import { RefereePanel } from './company/Referee';
import { TableTalk } from './company/Talk';
import { Player } from './Player';
import { Refusal } from './Status';
import type { TableSession } from './useSession';

/** Heads the setup editor: who is at the table, and who is ready. */
export function SetupStatus({ session }: { session: TableSession }): JSX.Element {
  const { rules, seat } = session;
  const others = [...rules.seats.keys()].filter((other) => other !== seat);
  return (
    <div class="setup-status">
      <div class="setup-status-title">
        <h1>{gameTitle(rules)}</h1>
        <HelpButtons rules={rules} />
      </div>
      <ClockBar session={session} />
      {[seat ?? 0, ...others].map((each) => (
        <Player key={each} session={session} seat={each} />
      ))}
      <InviteButton session={session} />
      <Leavers session={session} />
      <RefereePanel session={session} />
      <TableTalk session={session} />
      <Refusal session={session} />
    </div>
  );
}
