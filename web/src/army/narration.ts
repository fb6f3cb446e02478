// Events in sentences: for the news beside the board, and for a screen reader.
import type { GameEvent } from '../api/types';
import type { Naming } from '../art/naming';
import type { PieceLook } from '../board/types';
import { seatName } from '../table/names';
import type { TableSession } from '../table/useSession';
import { lookUp, t } from '../text';
import { sentenceCase } from '../text/letters';
import { lookIn } from './sight';
import type { Sight } from './sight';

export interface Scene {
  session: TableSession;
  sight: Sight;
}

function nameOf({ side, rank }: PieceLook, naming: Naming): string {
  if (side === null) return t('news.faceDown');
  if (rank === null) return t('news.unknownPiece', { side: naming.side(side) });
  return t('news.piece', { side: naming.side(side), rank: naming.label(rank) });
}

export function actorsOf(sight: Sight, event: GameEvent): { piece: PieceLook; other: PieceLook } {
  // A spot names a rank whether or not it is the right one.
  const otherRank = event.detail === 'wrong' ? undefined : event.other_rank;
  return {
    piece: lookIn(sight, event.piece, event.rank),
    other: lookIn(sight, event.other, otherRank),
  };
}

/** Empty for an event that is no news. */
export function sentenceOf({ session, sight }: Scene, event: GameEvent, naming: Naming): string {
  const { rules, live } = session;
  const { piece, other } = actorsOf(sight, event);
  const values = {
    piece: nameOf(piece, naming),
    other: nameOf(other, naming),
    named: event.other_rank === undefined ? t('news.someRank') : naming.label(event.other_rank),
    from: rules.squares[event.from ?? -1]?.name ?? '',
    square: rules.squares[event.to ?? -1]?.name ?? '',
    player: event.seat === undefined ? '' : seatName(rules, live, event.seat),
    number: (event.seat ?? 0) + 1,
    side: naming.side(event.value),
  };
  const code = `news.${event.kind}`;
  return sentenceCase(
    lookUp(`${code}.${event.detail ?? ''}`, values) ?? lookUp(code, values) ?? '',
  );
}

/** What a fight that named no rank lets a player conclude; empty if there is nothing. */
export function deductionOf({ session, sight }: Scene, event: GameEvent, naming: Naming): string {
  if (event.kind !== 'fight' || session.seat === undefined) return '';
  const actors = Object.values(actorsOf(sight, event));
  const { side = null, couldBe } = actors.find((look) => look.rank === null && look.couldBe) ?? {};
  if (side === null || !couldBe) return '';
  return t('news.deduction', { side: naming.side(side), ranks: naming.describe(couldBe) });
}

/** All that the shown ply did, plain moves included. */
export function narrationOf(scene: Scene, log: readonly GameEvent[], naming: Naming): string[] {
  const events = log.filter(({ ply }) => ply === scene.sight.snapshot.view.state.ply);
  const attack = events.find(({ kind }) => kind === 'fight');
  const from = scene.session.rules.squares[attack?.from ?? -1]?.name;
  const sentences = events
    .filter(({ kind }) => !attack || kind !== 'move')
    .flatMap((event) => {
      const deduction = deductionOf(scene, event, naming);
      return [
        sentenceOf(scene, event, naming),
        deduction && t('spoken.sentence', { text: deduction }),
      ];
    });
  return [from ? t('spoken.attackFrom', { from }) : '', ...sentences].filter(Boolean);
}
