// An event's people, sides and scores as text.
import { botTitle, gameTitle, seatTitleIn } from '../games/names';
import { describePace } from '../table/clocks/time';
import { listOf, locale, t } from '../text';
import type { BoardPlace, EventBoard, EventView, Person, Result } from './api';

const FRACTIONS = ['', '¼', '½', '¾'];

/** "2½". Every score and tie-break is a whole number of quarters. */
export function scoreText(score: number): string {
  const fraction = FRACTIONS[Math.round((score % 1) * FRACTIONS.length)] ?? '';
  return score < 1 && fraction ? fraction : `${Math.floor(score)}${fraction}`;
}

export function keyOf({ round, board, replay }: BoardPlace): string {
  return `${round}.${board}.${replay}`;
}

export function personName(person: Person | undefined): string {
  return person?.name ?? botTitle(person?.bot ?? '');
}

export function byName(people: Person[]): Person[] {
  return [...people].sort((a, b) => personName(a).localeCompare(personName(b), locale()));
}

export function sidesOf({ side_of }: EventView): number[] {
  return [...new Set(side_of)];
}

export function hasTeams(view: EventView): boolean {
  return sidesOf(view).length < view.side_of.length;
}

/** Those who are present, or else those who were. */
export function peopleOf(view: EventView, entrant: number | undefined): Person[] {
  const all = view.people.filter((person) => person.entrant === entrant);
  const present = all.filter(({ withdrawn }) => !withdrawn);
  return present.length > 0 ? present : all;
}

export function entrantName(view: EventView, entrant: number | undefined): string {
  return listOf(peopleOf(view, entrant).map(personName), 'and');
}

export function hasLeft(view: EventView, entrant: number | undefined): boolean {
  return peopleOf(view, entrant).every(({ withdrawn }) => withdrawn);
}

function seatsOf({ side_of }: EventView, side: number): number[] {
  return [...side_of.keys()].filter((seat) => side_of[seat] === side);
}

/** Who plays that side of a board. */
export function playersAt(view: EventView, board: EventBoard, side: number): string {
  const names = seatsOf(view, side).map((seat) => {
    const person = view.people.find(({ id }) => id === board.people[seat]);
    return person ? personName(person) : botTitle(view.stand_in);
  });
  return listOf(names, 'and');
}

export function seatLabel({ terms }: EventView, seat: number): string {
  return seatTitleIn(terms.game, terms.seat_names[seat]);
}

/** "White", or "South and North". */
export function sideLabel(view: EventView, side: number): string {
  return listOf(
    seatsOf(view, side).map((seat) => seatLabel(view, seat)),
    'and',
  );
}

export function pointsFor({ scorers }: Result, side: number): number {
  if (!scorers.includes(side)) return 0;
  return scorers.length === 1 ? 1 : 1 / 2;
}

export function stageText(view: EventView): string {
  if (view.finished) return t('event.finished');
  if (view.rounds === 0) return t('event.notStarted');
  return t('event.roundOf', { round: view.rounds, rounds: view.planned_rounds });
}

export function termsText({ terms, format }: EventView): string {
  const clock = terms.clock && terms.clock.kind !== 'none' ? [describePace(terms.clock)] : [];
  return [gameTitle(terms), t(`event.format.${format}`), ...clock].join(' · ');
}
