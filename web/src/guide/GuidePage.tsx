import type { JSX } from 'preact';
import { Problem } from '../shell/Loaded';
import { t } from '../text';
import { GuidedSkirmish } from './GuidedSkirmish';
import { LESSONS } from './lessons';
import { ScriptedGame } from './ScriptedGame';

/** The guided first game of a family. */
export function GuidePage({ family }: { family: string }): JSX.Element {
  if (family === 'legends') return <GuidedSkirmish />;
  const lesson = LESSONS.get(family);
  if (!lesson) return <Problem title={t('missing.title')} />;
  return <ScriptedGame game={family} lesson={lesson} />;
}
