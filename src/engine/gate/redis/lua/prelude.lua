-- Comes before every script. All of a campaign's keys share one hash tag.
--
-- KEYS
--   gate   hash    version, latest, history, rebasedAt, terms; item:<key> counts; won:<user>
--   queue  hash    waiters:<identity>; entries:<user>
--   lane   stream  the queued commands, read by the group "workers"
--   lease  string  the worker that may read the lane
--   rates  hash    second; user:<id> and address:<address> counts in that second
local gate, queue, lane, lease, rates = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]

local function redis_time_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function add_result(user)
  redis.call('HSET', gate, 'won:' .. user, 1)
end
