import './battle.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameEvent, Rank } from '../../api/types';
import { Board } from '../../board/Board';
import { boardAspect } from '../../board/frame';
import type { Move } from '../../board/types';
import { usePreferences } from '../../storage/preferences';
import { PlayLayout } from '../../table/PlayLayout';
import { useNarration } from '../../table/useNarration';
import type { TableSession } from '../../table/useSession';
import { t } from '../../text';
import { useWorded } from '../../text/loading';
import { legendsOf } from '../cards/names';
import { CardDialog } from '../cards/PieceCard';
import { TerrainKey } from '../rules/figures';
import { BattleLog, lineText } from './BattleLog';
import { encounterInHand, FightView } from './FightView';
import { Inspector } from './Inspector';
import { CurseSlot, Graveyard } from './OffBoard';
import { usePassing } from './passing';
import { PassingField } from './PassingField';
import { PromptBox } from './PromptBox';
import { boardPieces, clashOf, pieceAt, pieceOf, sightOf, type Sight } from './sight';
import { storyOf, type Line, type Turn } from './story';
import { useAnswer } from './useAnswer';

/** Each player's last. */
const RECENT_TURNS = 2;
const TURN_LIMIT_NOTICE = 20;
const PRIMER_TURNS = 6;
const RECENT_LINES = 5;
const TRAVELS = ['move', 'swap', 'put', 'strike'];

function lastMoveOf(log: readonly GameEvent[]): Move | null {
  const { from, to } = log.filter(({ kind }) => TRAVELS.includes(kind)).at(-1) ?? {};
  return from === undefined || to === undefined ? null : { from, to };
}

function recentLines(story: readonly Turn[], ply: number): Line[] {
  const told = story.map(({ lines }) => lines.filter((line) => line.ply <= ply));
  return told
    .filter((lines) => lines.length > 0)
    .slice(-RECENT_TURNS)
    .flat();
}

function Primer({ sight }: { sight: Sight }): JSX.Element {
  return (
    <>
      <p class="small">
        {t(`legends.rules.goal.${legendsOf(sight.rules).battle}`)} {t('legends.primer')}
      </p>
      <TerrainKey />
    </>
  );
}

function TurnsLeft({ sight: { battle } }: { sight: Sight }): JSX.Element | null {
  const count = battle.turn_limit - battle.turns;
  if (battle.turn_limit === 0 || count > TURN_LIMIT_NOTICE) return null;
  return <p class="limit small">{t('legends.turnsLeft', { count })}</p>;
}

interface NewsProps {
  sight: Sight;
  story: readonly Turn[];
  onCard: (rank: Rank) => void;
}

/** The latest fight with its sums, and on a phone, whose log is far down, the latest lines. */
function News({ sight, story, onCard }: NewsProps): JSX.Element {
  const { view } = sight.snapshot;
  const lines = recentLines(story, view.state.ply);
  const fight = lines.filter(({ encounter }) => encounter).at(-1);
  const isEarly = view.state.phase === 'play' && sight.battle.turns < PRIMER_TURNS;
  const after = lines.slice(fight ? lines.indexOf(fight) + 1 : 0).slice(-RECENT_LINES);
  return (
    <>
      {fight?.encounter ? (
        <FightView
          rules={sight.rules}
          encounter={fight.encounter}
          terrain={view.terrain}
          onCard={onCard}
        />
      ) : (
        isEarly && <Primer sight={sight} />
      )}
      <ul class="latest small">
        {after.map((line, index) => (
          <li key={index}>{lineText(line)}</li>
        ))}
      </ul>
    </>
  );
}

export function LegendsPlay({ session }: { session: TableSession }): JSX.Element {
  const { rules, live, history, eyes, bottom, choices } = session;
  const { memoryMode } = usePreferences();
  const [card, setCard] = useState<Rank | null>(null);
  const aids = eyes.reviewing || !memoryMode;
  const sight = sightOf(rules, history.shown, aids);
  const story = useWorded(() => storyOf(rules, live.events, aids), [rules, live.events, aids]);
  const answer = useAnswer(session, sight);
  const passing = usePassing(session);

  const { view, events } = history.shown;
  const prompt = choices.length > 0 ? sight.battle.prompt : null;
  const fight = encounterInHand(sight);
  const shownPiece = pieceOf(sight, answer.inspected);
  const playing = live.view.state.phase === 'play' && session.seat !== undefined;
  const told = story.flatMap(({ lines }) => lines.filter(({ ply }) => ply === view.state.ply));
  useNarration(session, told.map(lineText));

  const board = (
    <Board
      {...{ rules, bottom }}
      pieces={boardPieces(sight)}
      ownSide={session.seat}
      arrows={session.host?.arrows}
      terrain={view.terrain}
      lastMove={lastMoveOf(events)}
      clash={clashOf(sight)}
      marks={answer.marks}
      dests={answer.dests}
      selected={answer.selected}
      quiet={prompt?.kind === 'exchange'}
      onSelect={answer.select}
      onMove={answer.move}
      onRefused={answer.refuse}
      onTap={answer.tap}
      onHold={(square) => answer.inspect(pieceAt(sight, square)?.id)}
    />
  );

  const panel = (
    <>
      {fight && (
        <FightView rules={rules} encounter={fight} terrain={view.terrain} onCard={setCard} />
      )}
      {prompt ? (
        <PromptBox {...{ session, sight, prompt, answer }} automatic={passing.automatic} />
      ) : (
        playing && <p class="battle-idle muted small">{t('legends.idle')}</p>
      )}
      {view.state.phase === 'setup' && <p class="notice small">{t('legends.unlaid')}</p>}
      <div class="battle-detail">
        {shownPiece && (
          <Inspector sight={sight} piece={shownPiece} onClose={() => answer.inspect(undefined)} />
        )}
        {!fight && !shownPiece && <News {...{ sight, story }} onCard={setCard} />}
      </div>
      <CurseSlot sight={sight} onCard={setCard} />
      {playing && <TurnsLeft sight={sight} />}
      {playing && <PassingField {...passing} />}
    </>
  );

  return (
    <div class="legends-battle">
      <PlayLayout
        {...{ session, board, panel }}
        aspect={boardAspect(rules, bottom)}
        holdings={(seat) => <Graveyard {...{ sight, seat }} onCard={setCard} />}
        moves={<BattleLog {...{ rules, story, history }} />}
      />
      {card !== null && <CardDialog rules={rules} rank={card} onClose={() => setCard(null)} />}
    </div>
  );
}
