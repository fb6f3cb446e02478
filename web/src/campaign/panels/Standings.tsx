// Each side's progress toward victory, and its bans.
import type { JSX } from 'preact';
import type { Territory } from '../../api/campaign';
import type { Seat } from '../../api/types';
import { nationName } from '../../legends/cards/names';
import { occupantName } from '../../table/names';
import { t } from '../../text';
import type { Desk } from '../desk';
import { CastleMarker, SideSign, Sign } from '../map/markers';
import { ofSeat, racesName, SEATS, sideName, territoryOf } from '../words';

/** A sentence for each lost castle, and for each lost nation. */
export function banLines({ map, roster, campaign }: Desk, seat: Seat): string[] {
  const { races, nations } = ofSeat(campaign.sides, seat).bans;
  const castles = [...new Set(races.map(({ territory }) => territory))];
  return [
    ...castles.map((id) => {
      const lost = races.filter(({ territory }) => territory === id).map(({ race }) => race);
      const place = territoryOf(map, id).name;
      return t('campaign.ban.race', { races: racesName(lost, 'or'), place });
    }),
    ...nations.map((nation) => t('campaign.ban.nation', { nation: nationName(roster, nation) })),
  ];
}

interface RowProps {
  castles: Territory[];
  /** Empty places are drawn up to this many. */
  places: number;
  seat: Seat;
}

function CastleRow({ castles, places, seat }: RowProps): JSX.Element {
  const empty = Array.from({ length: Math.max(0, places - castles.length) });
  return (
    <span class="castle-row">
      {castles.map(({ id, name, castle }) => (
        <span key={id} title={name}>
          <Sign shape="castle">
            <CastleMarker holder={seat} nation={castle?.nation} />
          </Sign>
        </span>
      ))}
      {empty.map((_, index) => (
        <span key={index} class="empty" />
      ))}
    </span>
  );
}

function Side({ desk, seat }: { desk: Desk; seat: Seat }): JSX.Element {
  const { map, live, campaign } = desk;
  const side = ofSeat(campaign.sides, seat);
  const castles = map.territories.filter(({ castle }) => castle);
  const held = castles.filter(({ id }) => campaign.holders[id - 1] === seat);
  const bans = campaign.phase === 'over' ? [] : banLines(desk, seat);
  return (
    <section class="standing" aria-label={sideName(seat)}>
      <div class="player-line">
        <SideSign seat={seat} />
        <strong>{sideName(seat)}</strong>
        <span class="player-occupant muted">{occupantName(live, seat)}</span>
        {campaign.winner === seat && <span class="badge accent">{t('seat.winner')}</span>}
      </div>
      <div class="progress small muted">
        <div>
          <CastleRow
            castles={held.filter(({ home }) => home === seat)}
            places={castles.filter(({ home }) => home === seat).length}
            seat={seat}
          />
          {t('campaign.progress.castles', { count: side.castles, need: map.victory.castles })}
        </div>
        <div>
          <CastleRow
            castles={held.filter(({ home }) => home !== seat)}
            places={map.victory.enemy_castles}
            seat={seat}
          />
          {t('campaign.progress.taken', {
            have: side.enemy_castles,
            need: map.victory.enemy_castles,
          })}
        </div>
      </div>
      {bans.length > 0 && (
        <ul
          class="notice warning points small"
          aria-label={t('campaign.bansOf', { side: sideName(seat) })}
        >
          {bans.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Standings({ desk }: { desk: Desk }): JSX.Element {
  const { castles, enemy_castles: taken } = desk.map.victory;
  return (
    <div class="standings">
      {SEATS.map((seat) => (
        <Side key={seat} desk={desk} seat={seat} />
      ))}
      <p class="muted small">{t('campaign.goal', { castles, taken })}</p>
    </div>
  );
}
