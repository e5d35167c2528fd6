import { LEVELS, STAGES, type Level, type Stage } from '@raiders/engine';
import type { CampaignView } from '@raiders/protocol';

export const MOST_STARS = 3;
export const TREASURE_PATH = '/campaign/treasure';
/** The stages that keep a relic: all but the vault. */
export const CITIES = STAGES.slice(0, -1);

export const progressAt = (campaign: CampaignView, { number }: Level) =>
  campaign.levels.find((level) => level.number === number);

export const starsAt = (campaign: CampaignView, level: Level): number =>
  progressAt(campaign, level)?.stars ?? 0;

export const starsIn = (campaign: CampaignView, levels = LEVELS): number =>
  levels.reduce((sum, level) => sum + starsAt(campaign, level), 0);

export const hasCleared = (campaign: CampaignView, { levels }: Stage): boolean =>
  levels.every((level) => starsAt(campaign, level) > 0);

export const countRelics = (campaign: CampaignView): number =>
  CITIES.filter((city) => hasCleared(campaign, city)).length;

export const hasReached = (campaign: CampaignView, { levels }: Stage): boolean =>
  levels.some((level) => progressAt(campaign, level)?.unlocked);
