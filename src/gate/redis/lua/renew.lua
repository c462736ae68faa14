-- Extends a worker's lease on the lane, or ends it.
--
-- ARGV[1]  the worker
-- ARGV[2]  milliseconds from now; 0 ends the lease
--
-- Returns 1, or 0 if the worker does not hold the lease.
if redis.call('GET', lease) ~= ARGV[1] then return 0 end
return redis.call('PEXPIRE', lease, ARGV[2])
