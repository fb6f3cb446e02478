// What only one player may see.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Rank, Seat } from '../api/types';
import { useNaming } from '../art/naming';
import { PieceIcon } from '../art/PieceIcon';
import { t } from '../text';
import { enemyOf, type ArbiterRules, type Ledger } from './ledger';
import { shuffledUpTo } from './random';
import { Action, Screen } from './Screen';

const LARGE_PIECE = 96;
const KEY_PIECE = 38;

interface CoverProps {
  rules: ArbiterRules;
  side: Seat;
  onCancel: () => void;
  children: ComponentChildren;
}

export function Cover({ rules, side, onCancel, children }: CoverProps): JSX.Element {
  const [lifted, setLifted] = useState(false);
  const naming = useNaming(rules);
  if (lifted) return <>{children}</>;
  const names = { side: naming.side(side), other: naming.side(enemyOf(side)) };
  const actions = (
    <>
      <Action look="primary" onClick={() => setLifted(true)}>
        {t('arbiter.cover.action', names)}
      </Action>
      <Action look="quiet" onClick={onCancel}>
        {t('common.cancel')}
      </Action>
    </>
  );
  return (
    <Screen label={t('arbiter.cover.title', names)} actions={actions}>
      <PieceIcon rules={rules} side={side} rank={null} size={LARGE_PIECE} />
      <h2 class="headline">{t('arbiter.cover.title', names)}</h2>
      <p class="muted">{t('arbiter.cover.text', names)}</p>
    </Screen>
  );
}

interface CloseUpProps {
  rules: ArbiterRules;
  side: Seat;
  rank: Rank;
  actions: ComponentChildren;
  warning?: string;
}

export function CloseUp({ rules, side, rank, actions, warning }: CloseUpProps): JSX.Element {
  const name = useNaming(rules).name(rank);
  return (
    <Screen label={name} actions={actions}>
      <PieceIcon rules={rules} side={side} rank={rank} size={LARGE_PIECE} />
      <h2 class="headline">{name}</h2>
      {warning && (
        <p class="notice warning" role="alert">
          {warning}
        </p>
      )}
    </Screen>
  );
}

interface PickProps {
  ledger: Ledger;
  side: Seat;
  part: 'attacker' | 'defender' | 'arrival';
  onPick: (rank: Rank) => void;
  onCancel: () => void;
}

/** Every rank, alive or not, in a new order each time: where a finger goes says nothing. */
function Keypad({ ledger: { rules }, side, part, onPick, onCancel }: PickProps): JSX.Element {
  const [order] = useState(() => shuffledUpTo(rules.ranks.length));
  const naming = useNaming(rules);
  const question = t(`arbiter.pick.${part}`, { side: naming.side(side) });
  const cancel = (
    <Action look="quiet" onClick={onCancel}>
      {t('common.cancel')}
    </Action>
  );
  return (
    <Screen label={question} actions={cancel}>
      <header>
        <h2>{question}</h2>
        <p class="muted small">{t('arbiter.pick.shuffled')}</p>
      </header>
      <div class="keypad">
        {order.map((rank) => (
          <Action key={rank} look="key" onClick={() => onPick(rank)}>
            <PieceIcon rules={rules} side={side} rank={rank} size={KEY_PIECE} />
            {naming.name(rank)}
          </Action>
        ))}
      </div>
    </Screen>
  );
}

/** Every pick is checked on a second screen, so a question about one takes no telltale extra tap. */
function CheckedPick(props: PickProps): JSX.Element {
  const { ledger, side, part, onPick } = props;
  const [rank, setRank] = useState<Rank | null>(null);
  if (rank === null) return <Keypad {...props} onPick={setRank} />;

  const doubt = ledger.doubt(side, rank, part !== 'defender');
  const accept = {
    text: t(doubt ? 'arbiter.pick.insist' : 'arbiter.pick.yes'),
    act: () => onPick(rank),
  };
  const retry = { text: t('arbiter.pick.again'), act: () => setRank(null) };
  const actions = (doubt ? [retry, accept] : [accept, retry]).map(({ text, act }, index) => (
    <Action key={text} look={index === 0 ? 'primary' : 'quiet'} onClick={act}>
      {text}
    </Action>
  ));
  const warning = doubt ? t(`arbiter.pick.${doubt}`) : undefined;
  return <CloseUp rules={ledger.rules} {...{ side, rank, actions, warning }} />;
}

export function SecretPick(props: PickProps): JSX.Element {
  return (
    <Cover rules={props.ledger.rules} side={props.side} onCancel={props.onCancel}>
      <CheckedPick {...props} />
    </Cover>
  );
}
