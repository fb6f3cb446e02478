// The rules that an army breaks, as sentences.
import type { ApiError, Rules } from '../../api/types';
import { listOf, lookUp, t } from '../../text';
import { sentenceCase } from '../../text/letters';
import { cardName, nationName, raceName, slotName, SLOTS } from '../cards/names';

function lacksPieces({ code, params }: ApiError): boolean {
  return code === 'army-slot' && Number(params.have) < Number(params.least);
}

function slotPieces(slot: number, count: number): string {
  return (
    lookUp(`legends.army.slot.${slot}`, { count }) ??
    t('legends.army.slot', { count, value: slotName(slot) })
  );
}

function describeProblem(rules: Rules, { code, message, params }: ApiError): string {
  const { rank, race, nation, slot, most } = params;
  const values = {
    ...params,
    count: most ?? 0,
    name: rank === undefined ? '' : cardName(rules, Number(rank)),
    race: raceName(String(race), 2),
    nation: nationName(rules, String(nation)),
    allowed: slotPieces(Number(slot), Number(most)),
  };
  const form = most === 0 ? 'none' : Number(params.have) > Number(most) ? 'over' : 'under';
  return (
    lookUp(`legends.problem.${code}.${form}`, values) ??
    lookUp(`legends.problem.${code}`, values) ??
    t('error.plain', { detail: sentenceCase(message) })
  );
}

/** The empty places of an unfinished army make one sentence, and come last. */
export function describeProblems(rules: Rules, problems: readonly ApiError[]): string[] {
  const broken = problems.filter((problem) => !lacksPieces(problem));
  const missing = problems
    .filter(lacksPieces)
    .sort((a, b) => SLOTS.indexOf(Number(a.params.slot)) - SLOTS.indexOf(Number(b.params.slot)))
    .map(({ params }) =>
      slotPieces(Number(params.slot), Number(params.least) - Number(params.have)),
    );
  const sentences = broken.map((problem) => describeProblem(rules, problem));
  if (missing.length === 0) return sentences;
  return [...sentences, t('legends.army.missing', { pieces: listOf(missing, 'and') })];
}
