-- KEYS  stock, buyers, queue, the user's rate counter, the address's rate counter
-- ARGV  user, quantity, order, requests per second for a user and for an address
-- Returns 'queued' or a refusal code.
for index = 4, 5 do
  local requests = redis.call('INCR', KEYS[index])
  if requests == 1 then redis.call('PEXPIRE', KEYS[index], 1000) end
  if requests > tonumber(ARGV[index]) then return 'rate_limited' end
end
if tonumber(redis.call('GET', KEYS[1])) < tonumber(ARGV[2]) then return 'sold_out' end
if redis.call('SADD', KEYS[2], ARGV[1]) == 0 then return 'limit_reached' end
redis.call('DECRBY', KEYS[1], ARGV[2])
redis.call('RPUSH', KEYS[3], ARGV[3])
return 'queued'
