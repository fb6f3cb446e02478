// The part of a decision that the board cannot take: which rank to name, which piece to bring on.
import type { ComponentChildren, JSX } from 'preact';
import type { Choice } from '../api/types';
import { useNaming } from '../art/naming';
import type { TableSession } from '../table/useSession';
import { lookUp, t } from '../text';
import { Spoken } from '../ui/Announcer';
import { Dialog } from '../ui/Dialog';
import { RankButton } from './RankButton';
import type { Sight } from './sight';
import { subjectOf } from './useDecision';
import type { Decision } from './useDecision';

interface Props {
  session: TableSession;
  sight: Sight;
  decision: Decision;
}

function groupsOf(choices: Choice[]): Choice[][] {
  const groups = new Map<string, Choice[]>();
  for (const choice of choices) {
    groups.set(subjectOf(choice), [...(groups.get(subjectOf(choice)) ?? []), choice]);
  }
  return [...groups.values()];
}

/** The side whose pieces a question is about: the enemy's for a spot, and otherwise one's own. */
function sideAskedAbout({ session, sight }: Props, kind: string): number | null {
  const { sides } = sight.snapshot.view;
  const seat = session.seat ?? 0;
  return sides[kind === 'spot' ? (seat + 1) % sides.length : seat] ?? null;
}

function Question(props: Props): JSX.Element {
  const { rules } = props.session;
  const { candidates, narrow } = props.decision;
  const naming = useNaming(rules);
  const plain = candidates.filter(({ rank }) => rank === undefined);
  const named = candidates.filter(({ rank }) => rank !== undefined);
  const kind = named[0]?.kind ?? '';

  function button(group: Choice[]): JSX.Element {
    const { rank = 0, number = 1, word } = group[0] ?? {};
    const name = naming.name(rank);
    return (
      <RankButton
        key={word}
        rules={rules}
        look={{ side: sideAskedAbout(props, kind), rank }}
        label={number > 1 ? t('prompt.numbered', { name, number }) : name}
        onClick={() => narrow(group)}
      />
    );
  }

  return (
    <Dialog title={lookUp(`prompt.${kind}.title`) ?? kind} onClose={() => narrow([])}>
      <p>{lookUp(`prompt.${kind}.text`)}</p>
      <div class="rank-grid">{groupsOf(named).map(button)}</div>
      {plain.length > 0 && (
        <button type="button" class="button" onClick={() => narrow(plain)}>
          {t('prompt.justMove')}
        </button>
      )}
    </Dialog>
  );
}

function Placing({ session, decision }: Props): JSX.Element {
  const naming = useNaming(session.rules);
  const name = naming.label(decision.candidates[0]?.rank ?? 0);
  return (
    <div class="offer notice">
      <p>
        <Spoken text={t('prompt.place', { name })} />
      </p>
      <button type="button" class="button" onClick={() => decision.narrow([])}>
        {t('common.cancel')}
      </button>
    </div>
  );
}

/** Buttons for the choices that begin with no move on the board. */
function Openers({ session, decision }: Props): JSX.Element {
  const inPlace = session.choices.filter(
    ({ from, to }) => from === decision.selected && from === to,
  );
  const fromReserve = session.choices.filter(({ from }) => from === undefined);
  return (
    <>
      {[inPlace, fromReserve].map(
        (choices) =>
          choices[0] && (
            <button
              key={choices[0].kind}
              type="button"
              class="button"
              onClick={() => decision.narrow(choices)}
            >
              {lookUp(`prompt.${choices[0].kind}.open`) ?? choices[0].kind}
            </button>
          ),
      )}
    </>
  );
}

/** Shows its children while it has nothing to ask. */
export function Prompt(props: Props & { children: ComponentChildren }): JSX.Element {
  const { candidates, placements } = props.decision;
  if (placements.size > 0) return <Placing {...props} />;
  return (
    <>
      {props.children}
      <Openers {...props} />
      {candidates.length > 0 && <Question {...props} />}
    </>
  );
}
