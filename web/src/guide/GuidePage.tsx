import type { JSX } from 'preact';
import { t } from '../text';
import { Problem } from '../ui/Loaded';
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
