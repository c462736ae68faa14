-- Removes decided commands from the lane and publishes their outcomes, in one step, so that a
-- refusal once told is never decided again.
--
-- ARGV[1]  the worker
-- ARGV[2…] five for each command: entry id, identity, user, '1' if it may have succeeded, outcome
--
-- Returns 1, or 0 having done nothing if the lease has passed on: its new holder will answer.
if redis.call('GET', lease) ~= ARGV[1] then return 0 end

local ids, answers_by_node = {}, {}
for index = 2, #ARGV, 5 do
  local id, identity, user, has_result, outcome = unpack(ARGV, index, index + 4)
  ids[#ids + 1] = id
  if has_result == '1' then add_result(user) end

  local waiters_field, entries_field = 'waiters:' .. identity, 'entries:' .. user
  local waiters, entries = unpack(redis.call('HMGET', queue, waiters_field, entries_field))
  if (tonumber(entries) or 0) > 1 then
    redis.call('HINCRBY', queue, entries_field, -1)
    redis.call('HDEL', queue, waiters_field)
  else
    redis.call('HDEL', queue, waiters_field, entries_field)
  end

  for node, ticket in string.gmatch(waiters or '', '(%w+)/(%w+)') do
    local answers = answers_by_node[node] or {}
    answers[#answers + 1] = '["' .. ticket .. '",' .. outcome .. ']'
    answers_by_node[node] = answers
  end
end

redis.call('XACK', lane, 'workers', unpack(ids))
redis.call('XDEL', lane, unpack(ids))
redis.call('PEXPIRE', gate, FORGET_AFTER_MS)
for node, answers in pairs(answers_by_node) do
  redis.call('PUBLISH', ANSWER_CHANNEL_PREFIX .. node, '[' .. table.concat(answers, ',') .. ']')
end
return 1
