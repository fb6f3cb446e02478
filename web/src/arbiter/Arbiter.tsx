import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { LETTERINGS, useLettering } from '../art/lettering';
import { choiceLabel, gameTitle, optionLabel } from '../games/names';
import { setPreference } from '../storage/preferences';
import { storesFromNewerVersion, useStore } from '../storage/store';
import type { Store } from '../storage/store';
import { t } from '../text';
import { LanguageChooser } from '../ui/LanguageChooser';
import { Segmented } from '../ui/Segmented';
import { Desk } from './Desk';
import type { ArbiterRules } from './ledger';
import { Log } from './Log';
import { Action } from './Screen';
import { type Sitting, sittingStore, standingOf, storageWorks } from './sitting';
import { Stickers } from './Stickers';

/** The game of a downloaded file or an event, which cannot be changed. */
function FixedRules({ rules }: { rules: ArbiterRules }): JSX.Element {
  const changed = rules.options.filter(({ name }) => name in rules.settings);
  return (
    <section class="card stack">
      <h2>{gameTitle(rules)}</h2>
      {changed.length === 0 && <p class="muted">{t('arbiter.usualRules')}</p>}
      {changed.map((option) => (
        <p key={option.name} class="muted">
          {optionLabel(option)}: <strong>{choiceLabel(option, option.value)}</strong>
        </p>
      ))}
    </section>
  );
}

/** A downloaded file has no settings page, and most real sets are lettered in Chinese. */
function PieceNames(): JSX.Element {
  return (
    <section class="card">
      <Segmented
        label={t('arbiter.names')}
        segments={LETTERINGS.map((value) => ({
          value,
          label: t(`arbiter.names.${value}`),
        }))}
        value={useLettering()}
        onChange={(names) => setPreference('pieceNames', names)}
      />
    </section>
  );
}

interface WayProps {
  way: 'phone' | 'coded';
  disabled: boolean;
  onClick: () => void;
}

function Way({ way, disabled, onClick }: WayProps): JSX.Element {
  return (
    <section class="card stack">
      <h2>{t(`arbiter.${way}.title`)}</h2>
      <p class="muted">{t(`arbiter.${way}.text`)}</p>
      <Action look={way === 'phone' ? 'primary' : ''} disabled={disabled} onClick={onClick}>
        {t(`arbiter.${way}.action`)}
      </Action>
    </section>
  );
}

interface GameProps {
  rules: ArbiterRules;
  sitting: Sitting;
  store: Store<Sitting | null>;
}

function Game({ rules, sitting, store }: GameProps): JSX.Element {
  const standing = useMemo(() => standingOf(rules, sitting.entries), [rules, sitting.entries]);
  if (sitting.closed) return <Log standing={standing} onNewGame={() => store.set(null)} />;
  return <Desk sitting={sitting} standing={standing} onChange={store.set} />;
}

interface Props {
  rules: ArbiterRules;
  /** Where there is a server: the choice of game, the download, and the way home. */
  site?: { chooser: ComponentChildren; download: ComponentChildren; settled: boolean };
  /** At an event: the name under which this board's game is kept, and who plays it. */
  board?: { name: string; banner: ComponentChildren };
}

export function Arbiter({ rules, site, board }: Props): JSX.Element {
  const store = sittingStore(rules, board?.name);
  const sitting = useStore(store);
  const [preparing, setPreparing] = useState(false);
  const game = gameTitle(rules);
  const starting = !sitting && !preparing;
  const disabled = site?.settled === false;

  useLayoutEffect(() => {
    document.title = t('arbiter.titleFor', { game });
    scrollTo(0, 0);
  }, [game, starting, sitting?.closed]);

  function start(set: string | null): void {
    setPreparing(false);
    store.set({ set, entries: [], closed: false });
  }

  return (
    <>
      <header class={starting ? 'masthead large unprinted' : 'masthead unprinted'}>
        <h1>{t('arbiter.title')}</h1>
        <p class="muted">{starting ? t('arbiter.lead') : game}</p>
      </header>
      {board?.banner}
      {storesFromNewerVersion().map((name) => (
        <p key={name} class="notice warning unprinted">
          {t('storage.newer', { name })}
        </p>
      ))}
      {sitting && <Game rules={rules} sitting={sitting} store={store} />}
      {!sitting && preparing && (
        <Stickers rules={rules} onStart={start} onBack={() => setPreparing(false)} />
      )}
      {starting && (
        <div class="sections">
          {site?.chooser ?? <FixedRules rules={rules} />}
          {rules.ranks.some(({ simplified }) => simplified) && <PieceNames />}
          {!storageWorks() && <p class="notice warning">{t('arbiter.forgetful')}</p>}
          {rules.army.traits.some(({ intercepts }) => intercepts) && (
            <p class="notice warning">{t('arbiter.noFlak')}</p>
          )}
          <Way way="phone" disabled={disabled} onClick={() => start(null)} />
          <Way way="coded" disabled={disabled} onClick={() => setPreparing(true)} />
          {site?.download}
          <section class="card">
            <LanguageChooser />
          </section>
          <footer class="muted small">
            {t('arbiter.limits')} {t('arbiter.footer')} {site && <a href="/">{t('common.home')}</a>}
          </footer>
        </div>
      )}
    </>
  );
}
