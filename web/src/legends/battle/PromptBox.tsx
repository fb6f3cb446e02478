import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Prompt } from '../../api/legends';
import type { Choice } from '../../api/types';
import { TerrainSwatch } from '../../art/legends/Emblem';
import type { TableSession } from '../../table/useSession';
import { t } from '../../text';
import { useAnnouncement, useReadOut } from '../../ui/announce';
import { Spoken } from '../../ui/Announcer';
import { Dialog } from '../../ui/Dialog';
import { CardList } from '../army/CardList';
import { NO_FILTER } from '../army/filters';
import { cardLabel, cardName } from '../cards/names';
import { CardToken } from '../cards/PieceCard';
import { PASS } from './passing';
import { choiceLabel, powerLabel, questionOf } from './question';
import { pieceOf, type Sight } from './sight';
import { type Answer, lastWord, MOVE_AGAIN } from './useAnswer';

const TOKEN_SIZE = 26;
/** Every choice of these prompts, and of these kinds, has a button of its own. */
const LISTED_PROMPTS = ['window', 'guard', 'end'];
const LISTED_KINDS = ['accept', 'terrain', 'value'];

interface Props {
  session: TableSession;
  sight: Sight;
  prompt: Prompt;
  answer: Answer;
}

interface ButtonProps {
  primary?: boolean;
  word?: string;
  onClick: () => void;
  children: ComponentChildren;
}

function AnswerButton({ primary, word, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      data-word={word}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

function Guesser({ session, sight }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const [filter, setFilter] = useState(NO_FILTER);
  const { rules, battle, aids } = sight;
  const possible = aids ? pieceOf(sight, battle.fight?.defender)?.could_be : undefined;
  const words = new Map(session.choices.map(({ rank = 0, word }) => [rank, word]));
  const likely = [...words.keys()].filter((rank) => possible?.includes(rank));
  return (
    <>
      <AnswerButton primary onClick={() => setOpen(true)}>
        {t('legends.guess.open')}
      </AnswerButton>
      {open && (
        <Dialog title={t('legends.ask.guess')} wide onClose={() => setOpen(false)}>
          <CardList
            {...{ rules, filter }}
            ranks={likely.length > 0 ? likely : [...words.keys()]}
            onFilter={setFilter}
            control={(rank) => (
              <button
                type="button"
                class="button"
                data-word={words.get(rank)}
                aria-label={t('legends.guess.named', { name: cardName(rules, rank) })}
                onClick={() => session.play(words.get(rank) ?? '')}
              >
                {t('legends.guess.name')}
              </button>
            )}
          />
        </Dialog>
      )}
    </>
  );
}

/** The selected piece's powers, or the dead who may return. */
function OptionButtons({ sight, prompt, answer }: Props): JSX.Element {
  const { rules } = sight;
  const offered = answer.options.filter(({ user }) =>
    prompt.kind === 'turn' ? user === answer.selected : user === undefined,
  );
  return (
    <>
      {offered.map((option) => {
        const { rank, word } = option.first;
        return (
          <AnswerButton key={option.key} word={word} onClick={() => answer.use(option)}>
            {rank !== undefined && <CardToken rules={rules} rank={rank} size={TOKEN_SIZE} />}
            {rank === undefined ? powerLabel(option.first) : cardLabel(rules, rank)}
          </AnswerButton>
        );
      })}
    </>
  );
}

function Answers(props: Props & { passLabel: string }): JSX.Element {
  const { session, sight, prompt, answer, passLabel } = props;
  const { choices, play } = session;
  const listed = choices.filter(
    ({ kind }) =>
      kind !== PASS && (LISTED_PROMPTS.includes(prompt.kind) || LISTED_KINDS.includes(kind)),
  );
  const button = (choice: Choice, primary: boolean): JSX.Element => (
    <AnswerButton
      key={choice.word}
      primary={primary}
      word={choice.word}
      onClick={() => play(choice.word)}
    >
      {choice.kind === 'terrain' && <TerrainSwatch terrain={lastWord(choice)} />}
      {choiceLabel(sight, choice)}
    </AnswerButton>
  );
  return (
    <div ref={useReadOut<HTMLDivElement>()} class="answers">
      {answer.candidates.map((choice) => button(choice, true))}
      {listed.map((choice) => button(choice, choice.kind === 'accept'))}
      <OptionButtons {...props} />
      {prompt.kind === 'guess' && <Guesser {...props} />}
      {choices.some(({ kind }) => kind === PASS) && (
        <AnswerButton primary={prompt.only_pass} word={PASS} onClick={() => play(PASS)}>
          {passLabel}
        </AnswerButton>
      )}
    </div>
  );
}

function Aiming({ sight, answer, choice }: Props & { choice: Choice }): JSX.Element {
  const { rank, kind } = choice;
  const title =
    rank === undefined
      ? powerLabel(choice)
      : t('legends.aim.raise', { name: cardLabel(sight.rules, rank) });
  return (
    <>
      <h2>
        <Spoken text={title} />
      </h2>
      <p class="small">
        <Spoken text={t(kind === MOVE_AGAIN ? 'legends.aim.again' : 'legends.aim')} />
      </p>
      <div class="answers">
        <AnswerButton onClick={answer.cancel}>{t('common.cancel')}</AnswerButton>
      </div>
    </>
  );
}

/** What the player is asked and why, with the answers that are not given on the board. */
export function PromptBox(props: Props & { automatic: boolean }): JSX.Element {
  const { session, sight, prompt, answer, automatic } = props;
  const question = questionOf(sight, prompt, session.choices);
  const isRoutine = automatic || prompt.kind === 'turn';
  useAnnouncement(isRoutine ? '' : `${question.title} ${question.why}`, session.live.serial);
  if (automatic) return <p class="battle-idle muted small">{t('legends.passing.now')}</p>;
  const choosing = prompt.kind === 'turn' && answer.candidates.length > 0;
  return (
    <section class="question" data-prompt={prompt.kind}>
      {answer.armed ? (
        <Aiming {...props} choice={answer.armed.first} />
      ) : (
        <>
          <h2>{choosing ? t('legends.ask.way') : question.title}</h2>
          <p class="question-why small">{choosing ? t('legends.why.way') : question.why}</p>
          {prompt.stuck && <p class="notice danger small">{t('legends.why.stuck')}</p>}
          <Answers {...props} passLabel={question.pass} />
        </>
      )}
    </section>
  );
}
