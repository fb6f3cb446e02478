import './workshop.css';
import type { JSX, TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import type { Rules, Seat } from '../api/types';
import { useTask } from '../api/useRequest';
import { gameTitle } from '../games/names';
import { GameField, useGameRules } from '../review/GameField';
import { SeatField } from '../review/SeatField';
import { t } from '../text';
import { Icon } from '../ui/Icon';
import { Loaded } from '../ui/Loaded';
import { useTitle } from '../ui/useTitle';
import { addSetup, useLibrary } from './library';
import { exportLibrary, importFiles } from './libraryFile';
import { Shelf } from './Shelf';

function Library({ rules }: { rules: Rules }): JSX.Element {
  const [seat, setSeat] = useState<Seat>(0);
  const entries = useLibrary(rules, seat);
  const [open, setOpen] = useState(entries[0]?.name);
  const [news, setNews] = useState('');
  const [problems, setProblems] = useState<string[]>([]);
  const task = useTask();

  function run(work: () => Promise<void>): void {
    setNews('');
    setProblems([]);
    task.run(work);
  }

  async function suggest(): Promise<void> {
    const { pieces } = await api.suggestSetup({ game: rules.name, seat });
    setOpen(addSetup(rules, seat, t('workshop.suggested'), pieces));
  }

  function take({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const files = [...(input.files ?? [])];
    run(async () => {
      const { names, problems: faults } = await importFiles(rules, seat, files);
      input.value = '';
      setNews(t('workshop.imported', { count: names.length }));
      setProblems(faults);
      setOpen(names.at(-1) ?? open);
    });
  }

  return (
    <>
      <SeatField rules={rules} label={t('workshop.side')} seat={seat} onChange={setSeat} />
      <div class="workshop-tools">
        <a class="button primary" href={`/setup/${rules.name}`}>
          {t('workshop.arrange')}
        </a>
        <button type="button" class="button" onClick={() => run(suggest)}>
          {t('workshop.suggest')}
        </button>
        <label class="button">
          <Icon name="open" />
          {t('workshop.import')}
          <input type="file" multiple class="visually-hidden" onChange={take} />
        </label>
        <button
          type="button"
          class="button"
          disabled={entries.length === 0}
          onClick={() => run(async () => setProblems(await exportLibrary(rules, seat, entries)))}
        >
          <Icon name="download" />
          {t('workshop.export')}
        </button>
      </div>
      <div class="stack workshop-news" role="status">
        {news && <p class="notice">{news}</p>}
        {[task.problem ?? [], problems].flat().map((problem, index) => (
          <p key={index} class="notice danger">
            {problem}
          </p>
        ))}
      </div>
      <Shelf {...{ rules, seat, entries, open }} onOpen={setOpen} />
    </>
  );
}

function Workshop({ rules }: { rules: Rules }): JSX.Element {
  useTitle(t('workshop.title'));
  return (
    <div class="page narrow workshop">
      <header class="stack">
        <h1>{t('workshop.title')}</h1>
        <p class="muted">{t('workshop.lead')}</p>
        <GameField rules={rules} section="workshop" />
      </header>
      {rules.has_setup ? (
        <Library rules={rules} />
      ) : (
        <p class="notice">{t('home.noSetups', { game: gameTitle(rules) })}</p>
      )}
    </div>
  );
}

export function WorkshopPage({ game }: { game: string }): JSX.Element {
  return <Loaded request={useGameRules(game)}>{(rules) => <Workshop rules={rules} />}</Loaded>;
}
