import '../../rules/rules.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Rules } from '../../api/types';
import { gameSummary, gameTitle } from '../../games/names';
import { t } from '../../text';
import { CardList } from '../army/CardList';
import { NO_FILTER } from '../army/filters';
import { legendsOf } from '../cards/names';
import { NationTag, PieceCard } from '../cards/PieceCard';
import { firstCard, MoveDiagrams, PieceKey, SampleFight, TerrainKey, withPower } from './figures';

interface Props {
  rules: Rules;
}

function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Samples({ rules, words }: Props & { words: string[] }): JSX.Element {
  return (
    <ul class="card-grid">
      {words.map((word) => (
        <li key={word}>
          <PieceCard rules={rules} rank={firstCard(rules, withPower(word))} />
        </li>
      ))}
    </ul>
  );
}

function Roster({ rules }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const [filter, setFilter] = useState(NO_FILTER);
  if (open) {
    return <CardList {...{ rules, filter }} ranks={[...rules.ranks.keys()]} onFilter={setFilter} />;
  }
  return (
    <div class="row">
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t('legends.rules.browse', { count: rules.ranks.length })}
      </button>
    </div>
  );
}

function limitsOf({ options }: Rules): { quiet: string; turns: string } {
  const valueOf = (wanted: string): string => {
    const value = options.find(({ name }) => name === wanted)?.value ?? '0';
    return value === '0' ? t('legends.rules.noLimit') : value;
  };
  return { quiet: valueOf('quiet_limit'), turns: valueOf('turn_limit') };
}

export function LegendsReminder({ rules }: Props): JSX.Element {
  return (
    <div class="stack">
      <p>
        <strong>{t(`legends.rules.goal.${legendsOf(rules).battle}`)}</strong>
      </p>
      <p>{t('legends.rules.fight')}</p>
      <p>{t('legends.rules.magic')}</p>
      <TerrainKey />
      <PieceKey rules={rules} />
    </div>
  );
}

export function LegendsRulesPage({ rules }: Props): JSX.Element {
  const { battle, nations } = legendsOf(rules);
  return (
    <article class="rules">
      <header class="stack">
        <h1>{gameTitle(rules)}</h1>
        <p class="muted">{gameSummary(rules)}</p>
      </header>
      <Section title={t('rules.goal')}>
        <p>
          {t(`legends.rules.goal.${battle}`)} {t('legends.rules.goal.stuck')}
        </p>
        {battle === 'open' && (
          <p class="notice">
            {t('legends.rules.beginner')}{' '}
            <a href="/rules/legends-skirmish">{t('legends.rules.skirmish')}</a>
          </p>
        )}
      </Section>
      <Section title={t('legends.rules.armies')}>
        <p>
          {t('legends.rules.sides')} {t(`legends.rules.army.${battle}`)}
        </p>
        <p class="row small">
          {Object.keys(nations).map((nation) => (
            <NationTag key={nation} rules={rules} nation={nation} />
          ))}
        </p>
        <p>{t('legends.rules.deal')}</p>
        <PieceKey rules={rules} />
      </Section>
      <Section title={t('legends.rules.ground')}>
        <p>{t('legends.rules.terrain')}</p>
        <TerrainKey />
      </Section>
      <Section title={t('legends.rules.turn')}>
        <p>{t('legends.rules.step')}</p>
        <MoveDiagrams rules={rules} />
        <p>{t('legends.rules.abilities')}</p>
        <Samples rules={rules} words={['charge', 'boost']} />
      </Section>
      <Section title={t('rules.fighting')}>
        <p>{t('legends.rules.fight')}</p>
        <SampleFight rules={rules} />
        <p>{t('legends.rules.window')}</p>
        <p>{t('legends.rules.magic')}</p>
        <Samples rules={rules} words={['trap', 'dispel']} />
      </Section>
      <Section title={t('legends.rules.curses')}>
        <p>{t('legends.rules.curse')}</p>
        <Samples rules={rules} words={['aura', 'ends']} />
      </Section>
      <Section title={t('rules.knowing')}>
        <p>{t('legends.rules.knowing')}</p>
      </Section>
      <Section title={t('legends.rules.fine')}>
        <p>{t('legends.rules.repetition')}</p>
        <p>{t('legends.rules.order')}</p>
        <p>
          {t('legends.rules.limits', limitsOf(rules))} {t(`legends.rules.limit.${battle}`)}
        </p>
      </Section>
      <Section title={t('legends.rules.roster')}>
        <Roster rules={rules} />
      </Section>
      <p>
        {t('legends.rules.campaign')} <a href="/campaign">{t('legends.rules.toCampaign')}</a>
      </p>
      <footer class="stack muted small">
        <p>{t('rules.ourRuling')}</p>
        <p>{t('legends.rules.credits')}</p>
      </footer>
    </article>
  );
}
