-- A room's phase was spread over hostId, racers, invite and pairingUntil, and values that had their
-- default were left out. Now the phase is one object, and every value is stored.

CREATE FUNCTION full_members(members jsonb, unready boolean) RETURNS jsonb LANGUAGE sql AS $$
  SELECT coalesce(jsonb_agg(
    '{"points": 0, "team": null, "here": false, "awaySince": null}' || member
      || CASE WHEN unready AND member->>'pace' IS NULL THEN '{"ready": false}' ELSE '{}' END::jsonb
    ORDER BY place), '[]')
  FROM jsonb_array_elements(members) WITH ORDINALITY AS listed(member, place)
$$;

-- Release 1 kept a declined challenge as an invite, and left its sender ready.
WITH old AS (
  SELECT code, coalesce(state#>'{invite,declined}' = 'true', false)
    AND state->>'hostId' IS NOT NULL AND state->>'racers' IS NULL AS declined
  FROM "Room"
)
UPDATE "Room" SET state = jsonb_build_object(
  'phase', CASE
    WHEN state->>'hostId' IS NULL THEN '{"is": "closed"}'
    WHEN state->>'racers' IS NOT NULL THEN jsonb_build_object('is', 'racing', 'racers', state->'racers')
    WHEN declined THEN '{"is": "waiting"}'
    WHEN state->>'invite' IS NOT NULL THEN jsonb_build_object('is', 'inviting',
      'playerId', state#>'{invite,playerId}', 'expiresAt', state#>'{invite,expiresAt}')
    WHEN state->>'pairingUntil' IS NOT NULL THEN jsonb_build_object('is', 'pairing', 'expiresAt', state->'pairingUntil')
    ELSE '{"is": "waiting"}' END,
  'settings', '{"mode": "classic", "teams": "none", "map": "rectangle", "headStarts": false, "open": false, "scoring": "wins"}'
    || (state->'settings'),
  'members', full_members(state->'members', declined),
  'departed', full_members(state->'departed', false),
  'lapse', CASE WHEN declined THEN jsonb_build_object('why', 'declined',
      'from', jsonb_build_object('id', state->'hostId'), 'to', jsonb_build_object('id', state#>'{invite,playerId}'))
    ELSE state->'lapse' END,
  'barred', state->'barred',
  'matchId', state->'matchId',
  'round', state->'round',
  'teams', coalesce(state->'teams', '[]'),
  'championId', state->'championId',
  'championTeam', state->'championTeam',
  'paceEstimates', (
    SELECT coalesce(jsonb_agg(form - 'level' || jsonb_build_object('logSpeed', form->'level') ORDER BY place), '[]')
    FROM jsonb_array_elements(state->'forms') WITH ORDINALITY AS listed(form, place)))
FROM old WHERE "Room".code = old.code;

DROP FUNCTION full_members;
