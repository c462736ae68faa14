-- Leases the lane to a worker and hands it the oldest groups. One worker at a time keeps the lane
-- first in, first out. Groups stay until they are settled, so what an earlier holder left comes first.
--
-- ARGV[1]  the worker
-- ARGV[2]  the most commands to take
--
-- Returns {the time in milliseconds, stream entries}: none if the lane is empty or another worker has it.
local worker, room = ARGV[1], tonumber(ARGV[2])
local time = redis_time_ms()

local holder = redis.call('GET', lease)
if holder and holder ~= worker then return { time, {} } end
if redis.call('XLEN', lane) == 0 then
  redis.call('UNLINK', lane, queue, lease)
  return { time, {} }
end

redis.call('SET', lease, worker, 'PX', LEASE_MS)
local taken, from, page_size = {}, '-', 10
repeat
  local page = redis.call('XRANGE', lane, from, '+', 'COUNT', page_size)
  for _, entry in ipairs(page) do
    room = room - entry[2][2]
    if room < 0 then break end
    taken[#taken + 1], from = entry, '(' .. entry[1]
  end
until #page < page_size or room <= 0
return { time, taken }
