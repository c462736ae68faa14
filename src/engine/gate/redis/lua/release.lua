-- Ends a worker's lease on the lane, or hands it on, and calls the workers to the lane.
--
-- ARGV[1]  the worker
-- ARGV[2]  the campaign's id
-- ARGV[3]  the worker that is to have it, or '' for whichever comes first
--
-- Returns 1, or 0 if the worker does not hold the lease.
if redis.call('GET', lease) ~= ARGV[1] then return 0 end
if ARGV[3] == '' then
  redis.call('UNLINK', lease)
else
  redis.call('SET', lease, ARGV[3], 'PX', HANDOVER_MS)
end
redis.call('PUBLISH', WAKE_CHANNEL, ARGV[2])
return 1
