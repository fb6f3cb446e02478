// Making, printing and choosing a set of stickers.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Seat } from '../api/types';
import { useNaming } from '../art/naming';
import { useStore } from '../storage/store';
import { t } from '../text';
import { Confirm } from '../ui/Dialog';
import { newCodeSet, readCodeSet, type CodeSet } from './codes';
import { SIDES, type ArbiterRules } from './ledger';
import { Action, Screen } from './Screen';
import { Cover } from './Secret';
import { Sheet } from './Sheet';
import { setNumberStore } from './sitting';

function OtherSet({ rules, set }: { rules: ArbiterRules; set: CodeSet }): JSX.Element {
  const store = setNumberStore(rules);
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const [asking, setAsking] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    const other = readCodeSet(rules, typed);
    setRefused(!other);
    if (other) store.set(other.number);
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{t('arbiter.stickers.other')}</h2>
      <label>
        <span class="field-label">{t('arbiter.stickers.number')}</span>
        <input
          class="input wide"
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={refused}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {refused && (
        <p class="notice danger" role="alert">
          {t('arbiter.stickers.bad')}
        </p>
      )}
      <div class="pair">
        <button type="submit" class="button">
          {t('arbiter.stickers.use')}
        </button>
        <Action onClick={() => setAsking(true)}>{t('arbiter.stickers.new')}</Action>
      </div>
      {asking && (
        <Confirm
          title={t('arbiter.stickers.new')}
          text={t('arbiter.stickers.newText', set)}
          action={t('arbiter.stickers.new')}
          onConfirm={() => store.set(newCodeSet(rules).number)}
          onClose={() => setAsking(false)}
        />
      )}
    </form>
  );
}

/** The set last used with this army, or else a new one, which is kept from now on. */
function useCodeSet(rules: ArbiterRules): CodeSet {
  const store = setNumberStore(rules);
  const number = useStore(store);
  const set = useMemo(() => readCodeSet(rules, number ?? '') ?? newCodeSet(rules), [rules, number]);
  useLayoutEffect(() => {
    if (set.number !== store.get()) store.set(set.number);
  }, [store, set]);
  return set;
}

interface Props {
  rules: ArbiterRules;
  onStart: (setNumber: string) => void;
  onBack: () => void;
}

export function Stickers({ rules, onStart, onBack }: Props): JSX.Element {
  const naming = useNaming(rules);
  const set = useCodeSet(rules);
  const [peeking, setPeeking] = useState<Seat | null>(null);

  if (peeking !== null) {
    const hide = (): void => setPeeking(null);
    const done = (
      <Action look="primary" onClick={hide}>
        {t('arbiter.scout.hide')}
      </Action>
    );
    return (
      <Cover rules={rules} side={peeking} onCancel={hide}>
        <Screen label={t('arbiter.stickers.peek', { side: naming.side(peeking) })} actions={done}>
          <Sheet rules={rules} set={set} side={peeking} />
        </Screen>
      </Cover>
    );
  }
  return (
    <>
      <div class="sections unprinted">
        <section class="card stack">
          <h2 class="headline">{t('arbiter.stickers.set', set)}</h2>
          <ol class="steps">
            <li>{t('arbiter.stickers.print')}</li>
            <li>{t('arbiter.stickers.stick')}</li>
            <li>{t('arbiter.stickers.renew')}</li>
          </ol>
          <Action onClick={() => print()}>{t('arbiter.stickers.printAction')}</Action>
          <Action look="primary" onClick={() => onStart(set.number)}>
            {t('arbiter.stickers.start')}
          </Action>
          <p class="muted small">{t('arbiter.stickers.byHand')}</p>
          <div class="pair">
            {SIDES.map((side) => (
              <Action key={side} onClick={() => setPeeking(side)}>
                {t('arbiter.stickers.peek', { side: naming.side(side) })}
              </Action>
            ))}
          </div>
        </section>
        <OtherSet rules={rules} set={set} />
        <Action look="quiet" onClick={onBack}>
          {t('arbiter.back')}
        </Action>
      </div>
      <div class="printed">
        {SIDES.map((side) => (
          <Sheet key={side} rules={rules} set={set} side={side} />
        ))}
      </div>
    </>
  );
}
