-- Brings the gate up to a version of the campaign, never back to an older one and never over a
-- gap. Also calls the workers to a lane that none of them is serving.
--
-- ARGV[1]  JSON {campaignId, since, version, latest, winners}, with `terms` as JSON text and
--          `items` as pairs of key and JSON text
--
-- Returns the version that the gate has reached.
local update = cjson.decode(ARGV[1])
local time = redis_time_ms()
local stored = redis.call('HMGET', gate, 'version', 'latest')
local version = tonumber(stored[1]) or 0

redis.call('HSET', gate, 'latest', math.max(tonumber(stored[2]) or 0, update.latest))
for _, user in ipairs(update.winners) do add_winner(user) end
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
