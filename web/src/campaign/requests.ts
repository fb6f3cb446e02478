// The HTTP calls of api/campaign.ts.
import type {
  ArmyAnswer,
  ArmyQuestion,
  CampaignMap,
  CampaignSnapshot,
  NewCampaign,
  SavedFile,
} from '../api/campaign';
import { api, call, remembered, tablePath } from '../api/client';
import type { Admission, Seat } from '../api/types';
import { tokenFor } from '../storage/tables';

/** The game whose pieces and tiles a campaign uses. */
export const ROSTER_GAME = 'legends';

function callTable<Reply>(id: string, path: string, body?: object): Promise<Reply> {
  return call<Reply>(tablePath(id) + path, { body, token: tokenFor(id) });
}

export const campaignApi = {
  roster: remembered(() => api.rules({ game: ROSTER_GAME })),
  builtInMap: remembered(() => call<CampaignMap>('/campaigns/map')),
  checkMap: (text: string) => call<CampaignMap>('/campaigns/check-map', { body: { text } }),
  create: (body: NewCampaign) => call<Admission>('/campaigns', { body }),

  map: (id: string) => callTable<CampaignMap>(id, '/map'),
  seenBy: (id: string, seat: Seat) => callTable<CampaignSnapshot>(id, `?as=${seat}`),
  seenWith: (id: string, token: string) => call<CampaignSnapshot>(tablePath(id), { token }),
  judgeArmy: (id: string, question: ArmyQuestion) => callTable<ArmyAnswer>(id, '/army', question),
  save: (id: string) => callTable<SavedFile>(id, '/save'),
  battleRecord: (id: string, number: number) =>
    callTable<SavedFile>(id, `/battle?number=${number}`),
};
