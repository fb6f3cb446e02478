// The screen that lies between the players while a game goes on.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useNaming } from '../art/naming';
import { sideClass } from '../art/PieceArt';
import { t } from '../text';
import { Confirm } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { readCodeSet } from './codes';
import { enemyOf, SIDES, type Fight, type Ledger } from './ledger';
import { News } from './News';
import { Reporting, type Topic } from './Reporting';
import { Action, Screen } from './Screen';
import { CloseUp, Cover } from './Secret';
import { withLastUndone, type Entry, type Sitting, type Standing } from './sitting';

interface TopicsProps {
  ledger: Ledger;
  coded: boolean;
  onTopic: (topic: Topic) => void;
  onEntry: (entry: Entry) => void;
}

function Topics({ ledger, coded, onTopic, onEntry }: TopicsProps): JSX.Element {
  const { rules, replying } = ledger;
  const naming = useNaming(rules);
  const sides = replying === null ? SIDES : [replying];

  function buttons(kind: Topic['kind']): JSX.Element | JSX.Element[] {
    const isFight = kind === 'fight';
    if (coded) {
      return (
        <Action look={isFight ? 'primary tall' : ''} onClick={() => onTopic({ kind })}>
          {t(isFight ? 'arbiter.desk.fight' : 'arbiter.desk.arrival')}
        </Action>
      );
    }
    return sides.map((side) => (
      <Action
        key={side}
        look={isFight ? `tall sided ${sideClass(rules, side)}` : ''}
        onClick={() => onTopic({ kind, side })}
      >
        {t(isFight ? 'arbiter.desk.attacks' : 'arbiter.desk.arrives', { side: naming.side(side) })}
      </Action>
    ));
  }

  return (
    <>
      <div class="pair">{buttons('fight')}</div>
      {ledger.hasRuns && <div class="pair">{buttons('arrival')}</div>}
      {replying !== null && (
        <Action onClick={() => onEntry({ kind: 'move', side: replying })}>
          {t('arbiter.desk.moved', { side: naming.side(replying) })}
        </Action>
      )}
    </>
  );
}

function scoutingIn({ lines }: Standing): Fight | null {
  const last = lines[lines.length - 1];
  return last?.entry.kind === 'fight' && last.verdict?.outcome === 'scouted' ? last.entry : null;
}

interface Props {
  sitting: Sitting;
  standing: Standing;
  /** Null leaves a game in which nothing was entered. */
  onChange: (sitting: Sitting | null) => void;
}

export function Desk({ sitting, standing, onChange }: Props): JSX.Element {
  const { ledger } = standing;
  const { rules } = ledger;
  const naming = useNaming(rules);
  const set = useMemo(() => readCodeSet(rules, sitting.set ?? ''), [rules, sitting.set]);
  const [step, setStep] = useState<Topic | 'scout' | 'undo' | 'end' | null>(null);
  const scouting = scoutingIn(standing);
  const back = (): void => setStep(null);
  const close = (): void => onChange({ ...sitting, closed: true });

  function enter(entry: Entry): void {
    back();
    onChange({ ...sitting, entries: [...sitting.entries, entry] });
  }

  if (step && typeof step === 'object') {
    return <Reporting {...step} standing={standing} set={set} onDone={enter} onCancel={back} />;
  }
  if (step === 'scout' && scouting) {
    const hide = (
      <Action look="primary" onClick={back}>
        {t('arbiter.scout.hide')}
      </Action>
    );
    return (
      <Cover rules={rules} side={scouting.side} onCancel={back}>
        <CloseUp
          rules={rules}
          side={enemyOf(scouting.side)}
          rank={scouting.defender}
          actions={hide}
        />
      </Cover>
    );
  }

  const untouched = sitting.entries.length === 0;
  const actions = (
    <>
      {ledger.ending ? (
        <Action look="primary tall" onClick={close}>
          {t('arbiter.desk.showLog')}
        </Action>
      ) : (
        <Topics ledger={ledger} coded={set !== null} onTopic={setStep} onEntry={enter} />
      )}
      <div class="pair">
        <Action
          look="quiet"
          disabled={sitting.entries.every(({ undone }) => undone)}
          onClick={() => setStep('undo')}
        >
          <Icon name="back" />
          {t('arbiter.desk.undo')}
        </Action>
        {!ledger.ending && (
          <Action look="quiet" onClick={() => (untouched ? onChange(null) : setStep('end'))}>
            <Icon name="flag" />
            {t('arbiter.desk.end')}
          </Action>
        )}
      </div>
    </>
  );
  return (
    <Screen label={t('arbiter.title')} actions={actions}>
      <div class="news" role="status">
        <News standing={standing} />
      </div>
      {scouting && (
        <Action look="primary" onClick={() => setStep('scout')}>
          <Icon name="eye" />
          {t('arbiter.scout.look', { side: naming.side(scouting.side) })}
        </Action>
      )}
      {(step === 'undo' || step === 'end') && (
        <Confirm
          title={t(`arbiter.desk.${step}Title`)}
          text={t(`arbiter.desk.${step}Text`)}
          action={t(step === 'undo' ? 'arbiter.desk.undo' : 'arbiter.desk.showLog')}
          onConfirm={step === 'undo' ? () => onChange(withLastUndone(sitting)) : close}
          onClose={back}
        />
      )}
    </Screen>
  );
}
