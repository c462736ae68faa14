-- Comes before every script. All of a campaign's keys share one hash tag.
--
-- KEYS
--   gate   hash    version, latest, rebasedAt, terms; item:<key> counts; won:<user>
--   queue  hash    waiters:<identity>; entries:<user>; claim:<user>; claimed:<item key>
--   lane   stream  the queued commands, read by the group "workers"
--   lease  string  the worker that may read the lane
--   rates  hash    second; user:<id> and address:<address> counts in that second
local gate, queue, lane, lease, rates = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]

local function redis_time_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function release_claim(user)
  local claim = redis.call('HGET', queue, 'claim:' .. user)
  if not claim then return end
  redis.call('HDEL', queue, 'claim:' .. user)
  for _, line in ipairs(cjson.decode(claim)) do
    redis.call('HINCRBY', queue, 'claimed:' .. line.item, -line.quantity)
  end
end

-- A winner's claim is now in the store's counts, and must not be taken off twice.
local function add_winner(user)
  redis.call('HSET', gate, 'won:' .. user, 1)
  release_claim(user)
end

