import { useEffect, useState } from 'preact/hooks';
import type {
  Campaign,
  CampaignCommand,
  CampaignMap,
  CampaignSnapshot,
  Duty,
} from '../api/campaign';
import type { Rules, Seat, Viewer } from '../api/types';
import { useTask } from '../api/useRequest';
import type { Task } from '../api/useRequest';
import type { Connection } from '../table/useConnection';
import { campaignApi } from './requests';
import { ofSeat, SEATS } from './words';

type WithoutSender<Each> = Each extends unknown ? Omit<Each, 'seat' | 'serial'> : never;
export type Order = WithoutSender<CampaignCommand>;

export type Screen = { name: 'map' | 'battle' | 'sheet' } | { name: 'army'; seat: Seat };

/** All that the parts of an open campaign know and can do. */
export interface Desk {
  map: CampaignMap;
  /** Plain Legends: every piece and tile. */
  roster: Rules;
  live: CampaignSnapshot;
  campaign: Campaign;
  connection: Connection;
  /** The seat to address as "you": none where the screen is shared. */
  you: Seat | undefined;
  /** The seats on this screen that owe a decision and have not handed it to a bot. */
  due: Seat[];
  /** Settles once the server has stored it. */
  order: (seat: Seat, order: Order) => Promise<void>;
  /** For orders that a button gives, so that one place can say why one failed. */
  task: Task;
  screen: Screen;
  show: (screen: Screen) => void;
}

export function dutiesOf({ sides }: Campaign, seat: Seat): Duty[] {
  return ofSeat(sides, seat).delegation.duties;
}

/** A bot makes this side's moves in the battle in hand. */
export function botFights({ table, campaign }: CampaignSnapshot, seat: Seat): boolean {
  const duty = campaign.battle?.kind === 'castle' ? 'castles' : 'skirmishes';
  const duties = dutiesOf(campaign, seat);
  return table.seats[seat]?.kind === 'bot' || duties.includes('battle') || duties.includes(duty);
}

/** The board while a person fights on it, and otherwise the map. */
function usualScreen(live: CampaignSnapshot, due: Seat[], sawBattle: boolean): Screen {
  const { keeper, phase, reason, log } = live.campaign;
  const followed = sawBattle || log[log.length - 1]?.fought === 'played';
  const fought = phase === 'battle' && !SEATS.every((seat) => botFights(live, seat));
  const justEnded =
    phase === 'debrief' ? followed && due.length > 0 : reason === 'castles' && sawBattle;
  return { name: !keeper && (fought || justEnded) ? 'battle' : 'map' };
}

/** A screen that the player chose lasts until the campaign reaches its next stage. */
function useScreen(live: CampaignSnapshot, due: Seat[]): [Screen, (screen: Screen) => void] {
  const { phase, keeper, battle } = live.campaign;
  const step = keeper && phase === 'battle' ? 'armies' : phase;
  const stage = `${live.chapter}/${battle?.territory}/${step}`;
  const [chosen, setChosen] = useState<{ stage: string; screen: Screen } | null>(null);
  const [watched, setWatched] = useState<number | null>(null);
  const screen =
    chosen?.stage === stage ? chosen.screen : usualScreen(live, due, watched === live.chapter);

  useEffect(() => setChosen((old) => (old?.stage === stage ? old : null)), [stage]);
  useEffect(() => {
    if (phase === 'battle') setWatched(screen.name === 'battle' ? live.chapter : null);
  }, [phase, screen.name, live.chapter]);
  useEffect(() => scrollTo(0, 0), [screen.name]);
  return [screen, (next) => setChosen({ stage, screen: next })];
}

export function useDesk(
  map: CampaignMap,
  roster: Rules,
  live: CampaignSnapshot,
  connection: Connection,
): Desk {
  const { campaign, held } = live;
  const due = held.filter(
    (seat) => campaign.pending.includes(seat) && !campaign.bots_pending.includes(seat),
  );
  const [screen, show] = useScreen(live, due);

  async function order(seat: Seat, given: Order): Promise<void> {
    // A shared screen shows the map as nobody in particular, and so lacks the seat's serial.
    const { serial } = live.viewer === seat ? live : await campaignApi.seenBy(live.table.id, seat);
    await connection.send({ ...given, seat, serial });
  }

  const you = held.length === 1 ? held[0] : undefined;
  return {
    map,
    roster,
    live,
    campaign,
    connection,
    you,
    due,
    order,
    task: useTask(),
    screen,
    show,
  };
}

/** The socket looks as this viewer for as long as the caller is drawn. */
export function useViewer({ lookAs }: Connection, viewer: Viewer | undefined): void {
  useEffect(() => {
    lookAs(viewer);
    return () => lookAs(undefined);
  }, [lookAs, viewer]);
}
