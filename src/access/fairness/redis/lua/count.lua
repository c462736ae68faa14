-- Counts one request in every sliding window, if all of them have room.
--
-- KEYS     a list of times for each window, newest first
-- ARGV[1]  JSON {now, windows: [{count, ms}]}
--
-- Returns 0, or the milliseconds until they have room.
local request = cjson.decode(ARGV[1])
local wait = 0
for index, window in ipairs(request.windows) do
  local oldest = redis.call('LINDEX', KEYS[index], window.count - 1)
  if oldest then wait = math.max(wait, oldest + window.ms - request.now) end
end
if wait > 0 then return wait end
for index, window in ipairs(request.windows) do
  redis.call('LPUSH', KEYS[index], request.now)
  redis.call('LTRIM', KEYS[index], 0, window.count - 1)
  redis.call('PEXPIRE', KEYS[index], window.ms)
end
return 0
