-- Notes a member in each group, keeping no more members than it takes to tell that there are too many.
--
-- KEYS     a zset of members for each group, by when they were last seen
-- ARGV[1]  JSON {now, member, windows: [{count, ms}]}
--
-- Returns 1 if any group has had more than its count, or else 0.
local request = cjson.decode(ARGV[1])
local is_crowded = 0
for index, window in ipairs(request.windows) do
  local group = KEYS[index]
  redis.call('ZADD', group, request.now, request.member)
  redis.call('ZREMRANGEBYSCORE', group, 0, request.now - window.ms)
  redis.call('ZREMRANGEBYRANK', group, 0, -window.count - 2)
  redis.call('PEXPIRE', group, window.ms)
  if redis.call('ZCARD', group) > window.count then is_crowded = 1 end
end
return is_crowded
