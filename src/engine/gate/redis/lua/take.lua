-- Leases the lane to a worker and hands it the oldest commands. One worker at a time keeps the
-- lane first in, first out. Whatever an earlier holder left unanswered comes first.
--
-- ARGV[1]  the worker
-- ARGV[2]  the most commands to take
--
-- Returns {the time in milliseconds, stream entries}: none if the lane is empty or another worker has it.
local worker, count = ARGV[1], ARGV[2]
local time = redis_time_ms()

local holder = redis.call('GET', lease)
if holder and holder ~= worker then return { time, {} } end
if redis.call('XLEN', lane) == 0 then
  redis.call('UNLINK', lane, queue, lease)
  return { time, {} }
end

redis.call('SET', lease, worker, 'PX', LEASE_MS)
-- Fails harmlessly if the group exists.
redis.pcall('XGROUP', 'CREATE', lane, 'workers', '0')
local abandoned = redis.call('XAUTOCLAIM', lane, 'workers', worker, 0, '0-0', 'COUNT', count)[2]
if #abandoned > 0 then return { time, abandoned } end
local fresh = redis.call('XREADGROUP', 'GROUP', 'workers', worker, 'COUNT', count, 'STREAMS', lane, '>')
return { time, fresh and fresh[1][2] or {} }
