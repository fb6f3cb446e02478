// Setting pieces anywhere, to play from there.
import './position.css';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Rank, Rules, Seat, Square } from '../api/types';
import { useRequest } from '../api/useRequest';
import { RankButton } from '../army/RankButton';
import { useNaming } from '../art/naming';
import { Board } from '../board/Board';
import { seatTitleIn } from '../games/names';
import { inArmyOrder } from '../legends/cards/names';
import { redirect, useRoute } from '../router';
import { t } from '../text';
import { Loaded } from '../ui/Loaded';
import { Switch } from '../ui/Switch';
import { useTitle } from '../ui/useTitle';
import { reviewApi } from './api';
import { explainInput, GameField, useGameRules } from './GameField';
import { piecesIn, positionText } from './position';
import type { Placed } from './position';
import { SeatField } from './SeatField';
import { StartForm } from './StartForm';
import { rankLabel } from './words';

function ranksFor(rules: Rules, seat: Seat): Rank[] {
  const allowed = rules.legends?.shapes[seat]?.allowed;
  return allowed ? inArmyOrder(rules, allowed) : [...rules.ranks.keys()];
}

function useGround(rules: Rules): string[] | undefined {
  const load = useCallback(
    () => (rules.legends ? reviewApi.ground({ game: rules.name }) : Promise.resolve(null)),
    [rules],
  );
  return useRequest(load).value?.terrain;
}

function Editor({ rules }: { rules: Rules }): JSX.Element {
  const naming = useNaming(rules);
  const terrain = useGround(rules);
  // The position lives in the address, so that it survives a reload and can be sent to someone.
  const text = useRoute().query.get('pieces') ?? '';
  const [seat, setSeat] = useState<Seat>(0);
  const [picked, setPicked] = useState<Rank | undefined>(undefined);
  const [shown, setShown] = useState(false);
  const [notice, setNotice] = useState('');
  useTitle(t('position.title'));

  const pieces = piecesIn(rules, text);
  const ranks = ranksFor(rules, seat);
  const rank = ranks.find((each) => each === picked) ?? ranks[0] ?? 0;
  const first = rules.army?.play.first ?? 0;

  function write(next: string): void {
    setNotice('');
    redirect(`/position/${rules.name}?pieces=${encodeURIComponent(next)}`);
  }

  function tap(square: Square): void {
    const others = pieces.filter((piece) => piece.square !== square);
    const most = rules.ranks[rank]?.count ?? 0;
    const alike = (piece: Placed): boolean => piece.seat === seat && piece.rank === rank;
    if (others.length < pieces.length) write(positionText(rules, others));
    else if (rules.squares[square]?.solid || terrain?.[square] === 'water') {
      setNotice(t('position.solid'));
    } else if (most > 0 && pieces.filter(alike).length >= most) {
      setNotice(t('position.noMore', { piece: rankLabel(rules, naming, rank) }));
    } else write(positionText(rules, [...pieces, { seat, rank, square, shown }]));
  }

  return (
    <div class="page position-page">
      <header class="stack">
        <h1>{t('position.title')}</h1>
        <GameField rules={rules} section="position" />
        <p class="muted small">{t('position.lead')}</p>
      </header>
      <div class="position-board">
        <Board
          {...{ rules, terrain }}
          pieces={pieces.map((piece) => ({
            id: piece.square,
            square: piece.square,
            side: piece.seat,
            rank: piece.rank,
            exposed: piece.shown,
          }))}
          onTap={tap}
        />
        <p class="position-notice small" role="status">
          {notice}
        </p>
      </div>
      <div class="stack">
        <div class="card stack">
          <SeatField rules={rules} label={t('position.side')} seat={seat} onChange={setSeat} />
          <div class="rank-grid position-ranks" role="group" aria-label={t('position.piece')}>
            {ranks.map((each) => (
              <RankButton
                key={each}
                rules={rules}
                look={{ side: seat, rank: each }}
                label={naming.name(each)}
                pressed={each === rank}
                onClick={() => setPicked(each)}
              />
            ))}
          </div>
          <Switch label={t('position.shown')} on={shown} onChange={setShown} />
          <label class="position-text">
            <span class="field-label">{t('position.text')}</span>
            <textarea
              class="input"
              rows={4}
              spellcheck={false}
              autocapitalize="off"
              value={text}
              onInput={(event) => write(event.currentTarget.value)}
            />
          </label>
        </div>
        <div class="card stack">
          <p class="muted small">
            {t('position.first', { side: seatTitleIn(rules.name, rules.seats[first]?.name) })}
          </p>
          <StartForm
            rules={rules}
            seat={first}
            describe={explainInput}
            open={(seats) => reviewApi.newPosition({ game: rules.name, pieces: text, seats })}
          />
        </div>
      </div>
    </div>
  );
}

export function PositionPage({ game }: { game: string }): JSX.Element {
  return <Loaded request={useGameRules(game)}>{(rules) => <Editor rules={rules} />}</Loaded>;
}
