import { ROUTE, STAGES, type Stage } from '@raiders/engine';
import type { CampaignView } from '@raiders/protocol';

export const MOST_STARS = 3;
export const TREASURE_PATH = '/campaign/treasure';
/** The stages that have a relic to win: all but the vault. */
export const CITY_STAGES = STAGES.slice(0, -1);

export const progressAt = (campaign: CampaignView, level: number) =>
  campaign.levels.find(({ number }) => number === level);

export const starsAt = (campaign: CampaignView, level: number): number =>
  progressAt(campaign, level)?.stars ?? 0;

export const starsIn = (campaign: CampaignView, levels = ROUTE): number =>
  levels.reduce((sum, level) => sum + starsAt(campaign, level), 0);

export const hasCleared = (campaign: CampaignView, { levels }: Stage): boolean =>
  levels.every((level) => starsAt(campaign, level) > 0);

export const countRelics = (campaign: CampaignView): number =>
  CITY_STAGES.filter((city) => hasCleared(campaign, city)).length;

export const hasReached = (campaign: CampaignView, { levels }: Stage): boolean =>
  levels.some((level) => progressAt(campaign, level)?.unlocked);
