import type { JSX } from 'preact';
import type { GameEvent, Rank, Rules, Square } from '../api/types';
import { useNaming } from '../art/naming';
import type { Naming } from '../art/naming';
import { sideClass } from '../art/PieceArt';
import type { Ply } from '../table/plies';
import { lookUp, t } from '../text';
import { fallenIn } from './News';

/** A rank in the room of a character or two, or undefined where it has nothing that short. */
function shortName(naming: Naming, rank: Rank | undefined): string | undefined {
  if (rank === undefined) return undefined;
  const { characters, number, info } = naming.look(rank);
  return characters?.charAt(0) ?? number ?? lookUp(`ply.rank.${info.name}`);
}

function FightText({ rules, fight }: { rules: Rules; fight: GameEvent }): JSX.Element {
  const naming = useNaming(rules);
  const [attacker, defender] = [shortName(naming, fight.rank), shortName(naming, fight.other_rank)];
  const outcome = lookUp(`ply.outcome.${fight.detail ?? ''}`);
  if (!attacker || !defender) return <span class="ply-note">{outcome}</span>;
  const fallen = fallenIn(fight);
  return (
    <span
      class="ply-ranks"
      role="img"
      aria-label={[attacker, defender, outcome].join(t('common.comma'))}
    >
      <span class={fallen.piece ? 'fallen' : undefined}>{attacker}</span>
      <span class={fallen.other ? 'fallen' : undefined}>{defender}</span>
    </span>
  );
}

/** One ply in the move list. */
export function PlyText({ rules, ply }: { rules: Rules; ply: Ply }): JSX.Element {
  const name = (square: Square | undefined): string => rules.squares[square ?? -1]?.name ?? '';
  const fight = ply.events.find(({ kind }) => kind === 'fight');
  const { from, to } = fight ?? ply.events[0] ?? {};
  const squares = { from: name(from), to: name(to) };
  const notes = ply.events.flatMap(({ kind }) => lookUp(`ply.note.${kind}`) ?? []);
  const travels = from !== undefined && from !== to;
  return (
    <>
      {rules.seats.length > 2 && <span class={`ply-side ${sideClass(rules, ply.seat ?? null)}`} />}
      {travels ? t(fight ? 'ply.attack' : 'ply.move', squares) : squares.to}
      {fight ? (
        <FightText rules={rules} fight={fight} />
      ) : (
        notes[0] && <span class="ply-note">{notes[0]}</span>
      )}
    </>
  );
}
