-- Comes before every script. All of a campaign's keys share one hash tag.
--
-- KEYS
--   gate   hash    version, latest, history, rebasedAt, terms; item:<key> counts;
--                  user:<id> for each who has a stored result
--   queue  hash    depth; user:<id> with a line for each queued command of theirs
--   lane   stream  the queued commands, in groups
--   lease  string  the worker that may read the lane
--   rates  hash    second; user:<id> and address:<address> counts in that second
--
-- Users and addresses arrive as these fields. A line of the queue is "\n<identity>\t", and then
-- "<node>/<serial> " for each resend that waits on the command.
local gate, queue, lane, lease, rates = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]

local function redis_time_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- A call costs far more than a field, so fields are read and written together. A missing one is false.
local function read_fields(key, fields)
  local values = {}
  for index, value in ipairs(redis.call('HMGET', key, unpack(fields))) do
    values[fields[index]] = value
  end
  return values
end

local function write_fields(key, values)
  local arguments, count = {}, 0
  for field, value in pairs(values) do
    if value then
      arguments[count + 1], arguments[count + 2], count = field, value, count + 2
    end
  end
  -- unpack takes at most 8,000.
  for first = 1, count, 4000 do
    redis.call('HSET', key, unpack(arguments, first, math.min(first + 3999, count)))
  end
end

local function add_results(users)
  local values = {}
  for _, user in ipairs(users) do values[user] = '1' end
  write_fields(gate, values)
end
