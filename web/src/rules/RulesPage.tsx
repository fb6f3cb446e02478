// The rules of one army game, with the options in force. Nearly all of it is read from the server's
// description of the game, so a club's own variant gets a page as well.
import type { ComponentChildren, JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { api } from '../api/client';
import type { Rules } from '../api/types';
import { useRequest } from '../api/useRequest';
import { useNaming } from '../art/naming';
import { Board } from '../board/Board';
import type { BoardPiece } from '../board/types';
import { gameSummary, gameTitle } from '../games/names';
import { t } from '../text';
import { type ArmyGame, isArmyGame } from './combat';
import { FightTable } from './FightTable';
import { Legend } from './Legend';
import { Moves } from './Moves';
import { Ranks } from './Reminder';
import { hidesRanks, OUR_RULING, sectionsOf } from './sections';
import './rules.css';

interface SectionProps {
  title: string;
  sentences?: readonly string[];
  children?: ComponentChildren;
}

function Section({ title, sentences = [], children }: SectionProps): JSX.Element | null {
  if (sentences.length === 0 && !children) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
      {sentences.length > 0 && (
        <ul class="rules-points">
          {sentences.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** The board as a game might start. The first seat's army appears once the server has made one. */
function Opening({ game }: { game: ArmyGame }): JSX.Element {
  const { value: setups = [] } = useRequest(
    useCallback(() => {
      const seats = game.has_setup ? [...game.seats.keys()] : [];
      const choice = { game: game.name, settings: game.settings };
      return Promise.all(seats.map((seat) => api.suggestSetup({ ...choice, seat })));
    }, [game]),
  );
  const pieces = setups.flatMap((setup, side) =>
    setup.pieces.flatMap(({ square, rank }): BoardPiece[] => {
      const shown = side === 0 || !hidesRanks(game);
      return square === null ? [] : [{ id: square, square, side, rank: shown ? rank : null }];
    }),
  );
  return <Board still rules={game} pieces={pieces} label={t('rules.boardPicture')} />;
}

function ArmyRulesPage({ game }: { game: ArmyGame }): JSX.Element {
  const text = sectionsOf(game, useNaming(game));
  const hasRulings = Object.values(text).flat().join().includes(OUR_RULING);
  return (
    <article class="rules">
      <header class="stack">
        <h1>{gameTitle(game)}</h1>
        <p class="muted">{gameSummary(game)}</p>
        {game.reconstruction && <p class="notice warning">{t('rules.reconstruction')}</p>}
      </header>
      <div class="rules-opening">
        <Opening game={game} />
        <div class="rules-column">
          <Section title={t('rules.goal')} sentences={text.goal} />
          <Section title={t('rules.start')} sentences={text.start} />
          <Section title={t('rules.ground')} sentences={text.ground} />
        </div>
      </div>
      <Section title={t('rules.moving')} sentences={text.moving}>
        <p>{t('rules.turn')}</p>
        <Moves game={game} />
      </Section>
      <Section title={t('rules.fighting')}>
        <p>{text.fighting.join(t('common.space'))}</p>
        <Ranks game={game} />
        <FightTable game={game} />
      </Section>
      <Section title={t('rules.knowing')}>
        <p>{text.knowing.join(t('common.space'))}</p>
        {game.shows_aids && hidesRanks(game) && <Legend game={game} />}
      </Section>
      <Section title={t('rules.ending')} sentences={text.ending} />
      <Section title={t('rules.relatives')} sentences={text.relatives} />
      <Section title={t('rules.changed')} sentences={text.changed} />
      <footer class="stack muted small">
        {hasRulings && <p>{t('rules.ourRuling')}</p>}
        <p>{text.credits.join(t('common.space'))}</p>
      </footer>
    </article>
  );
}

export function RulesPage({ rules }: { rules: Rules }): JSX.Element | null {
  return isArmyGame(rules) ? <ArmyRulesPage game={rules} /> : null;
}
