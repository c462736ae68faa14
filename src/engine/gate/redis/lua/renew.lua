-- Extends a worker's lease on the lane.
--
-- ARGV[1]  the worker
--
-- Returns 1, or 0 if the worker does not hold the lease.
if redis.call('GET', lease) ~= ARGV[1] then return 0 end
return redis.call('PEXPIRE', lease, LEASE_MS)
