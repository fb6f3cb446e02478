import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Presence, Remark, Talk } from '../../api/company';
import type { Seat, Snapshot } from '../../api/types';

export interface Company {
  /** Null until the server has said. */
  presence: Presence | null;
  /** When it said so, by `performance.now()`. */
  received: number;
  remarks: Remark[];
}

export const NO_COMPANY: Company = { presence: null, received: 0, remarks: [] };

export const CompanyContext = createContext(NO_COMPANY);

export function useCompany(): Company {
  return useContext(CompanyContext);
}

export function companyAfter(company: Company, news: Presence | Talk): Company {
  if (news.type === 'presence') return { ...company, presence: news, received: performance.now() };
  const last = company.remarks[company.remarks.length - 1]?.number ?? 0;
  const fresh = news.remarks.filter(({ number }) => number > last);
  return { ...company, remarks: [...company.remarks, ...fresh] };
}

/** The seats of a game that people on other devices hold. */
export function otherPeople({ table, held }: Snapshot): Seat[] {
  if (table.replay || table.contest !== 'game') return [];
  return [...table.seats.keys()].filter(
    (seat) => table.seats[seat]?.kind === 'human' && !held.includes(seat),
  );
}
