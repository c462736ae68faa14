-- Brings the gate up to a version of the campaign, never back to an older one and never over a
-- gap. One that has followed another history starts again. Also calls the workers to a lane
-- that none of them is serving.
--
-- ARGV[1]  JSON {campaignId, since, version, latest, usersWithResult}, with `history` and `terms` as JSON
--          text and `items` as pairs of key and JSON text
--
-- Returns the version that the gate has reached.
local update = cjson.decode(ARGV[1])
local time = redis_time_ms()

local function continues(history, earlier)
  if not earlier[1] then return true end
  for _, commit in ipairs(history) do
    if commit[1] == earlier[1][1] and commit[2] >= earlier[1][2] then return true end
  end
end

local stored = redis.call('HMGET', gate, 'version', 'latest', 'history')
local history, followed = cjson.decode(update.history), cjson.decode(stored[3] or '[]')
if not continues(history, followed) and not continues(followed, history) then
  redis.call('UNLINK', gate)
  stored = {}
end
local version = tonumber(stored[1]) or 0

if update.latest > (tonumber(stored[2]) or -1) then
  redis.call('HSET', gate, 'latest', update.latest, 'history', update.history)
end
add_results(update.usersWithResult)
if update.since <= version and version <= update.version then
  version = update.version
  redis.call('HSET', gate, 'version', version, 'rebasedAt', time)
  if update.terms then redis.call('HSET', gate, 'terms', update.terms) end
  for _, item in ipairs(update.items) do redis.call('HSET', gate, 'item:' .. item[1], item[2]) end
end

if redis.call('XLEN', lane) > 0 and redis.call('EXISTS', lease) == 0 then
  redis.call('PUBLISH', WAKE_CHANNEL, update.campaignId)
end

for _, key in ipairs({ gate, queue, lane }) do redis.call('PEXPIRE', key, FORGET_AFTER_MS) end
return version
