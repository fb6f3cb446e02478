import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useNaming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import { t } from '../text';
import type { CodedPiece, CodeSet } from './codes';
import { Action, Screen } from './Screen';
import type { Standing } from './sitting';

interface Props {
  standing: Standing;
  set: CodeSet;
  kind: 'fight' | 'arrival';
  onDone: (mover: CodedPiece, defender?: CodedPiece) => void;
  onCancel: () => void;
}

const PARTS = { fight: ['attacker', 'defender'], arrival: ['arrival'] } as const;

/** Both players watch this, so all that it says of a code is public: whose it is, and if it lives. */
export function CodeForm({ standing, set, kind, onDone, onCancel }: Props): JSX.Element {
  const { rules, replying } = standing.ledger;
  const naming = useNaming(rules);
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState(PARTS[kind].map(() => ''));
  const digits = set.pieces[0]?.code.length ?? 0;
  const pieces = typed.map((code) => set.pieces.find((piece) => piece.code === code));
  const [mover, defender] = pieces;

  function problemOf(piece: CodedPiece | undefined, index: number): string | null {
    if (!piece) return typed[index]?.length === digits ? t('arbiter.code.unknown') : null;
    if (standing.removedCodes.has(piece.code)) return t('arbiter.code.removed');
    if (index > 0) {
      const side = naming.side(piece.side);
      return piece.side === mover?.side ? t('arbiter.code.sameSide', { side }) : null;
    }
    const inTurn = replying === null || replying === piece.side;
    return inTurn ? null : t('arbiter.code.notReplying', { side: naming.side(replying) });
  }

  const problems = pieces.map(problemOf);
  const ready = pieces.every(Boolean) && !problems.some(Boolean);

  function type(index: number, input: HTMLInputElement): void {
    const code = input.value.replace(/\D/g, '').slice(0, digits);
    input.value = code;
    setTyped((codes) => codes.map((other, at) => (at === index ? code : other)));
    if (set.pieces.some((piece) => piece.code === code)) {
      form.current?.querySelectorAll('input')[index + 1]?.focus();
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (ready && mover) onDone(mover, defender);
  }

  const title = t(kind === 'fight' ? 'arbiter.desk.fight' : 'arbiter.desk.arrival');
  const cancel = (
    <Action look="quiet" onClick={onCancel}>
      {t('common.cancel')}
    </Action>
  );
  return (
    <Screen label={title} actions={cancel}>
      <form ref={form} class="code-form card stack" onSubmit={submit}>
        <h2>{title}</h2>
        <div class="code-fields">
          {PARTS[kind].map((part, index) => {
            const piece = pieces[index];
            const problem = problems[index];
            return (
              <div key={part}>
                <label>
                  <span class="field-label">{t(`arbiter.code.${part}`)}</span>
                  <input
                    class="input code"
                    inputMode="numeric"
                    autocomplete="off"
                    aria-invalid={Boolean(problem)}
                    value={typed[index]}
                    onInput={({ currentTarget }) => type(index, currentTarget)}
                  />
                </label>
                <p class={problem ? 'code-note wrong' : 'code-note'} role="status">
                  {problem ??
                    (piece && (
                      <>
                        <PieceIcon rules={rules} side={piece.side} rank={null} size={22} />
                        {t('arbiter.code.owner', { side: naming.side(piece.side) })}
                      </>
                    ))}
                </p>
              </div>
            );
          })}
        </div>
        <button type="submit" class="button primary" disabled={!ready}>
          {t('arbiter.code.decide')}
        </button>
      </form>
    </Screen>
  );
}
