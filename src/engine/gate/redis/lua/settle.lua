-- Removes decided groups from the lane. Their outcomes are published only afterwards, so that a
-- refusal once told is never decided again.
--
-- ARGV[1]  the worker
-- ARGV[2]  JSON {ids, users, identities, usersWithResult}: the groups' ids, each command's user and
--          identity, and those whose command may have succeeded
--
-- Returns a pair for each command that resends wait on: its index from 0, and those waiters.
-- Returns nil, having done nothing, if the lease has passed on: its new holder will answer.
if redis.call('GET', lease) ~= ARGV[1] then return false end
local batch = cjson.decode(ARGV[2])
local users = batch.users

add_results(batch.usersWithResult)
redis.call('PEXPIRE', gate, FORGET_AFTER_MS)

local queued, resends = read_fields(queue, { 'depth', unpack(users) }), {}
for index, user in ipairs(users) do
  local own, line = queued[user], '\n' .. batch.identities[index] .. '\t'
  local line_start, line_end = string.find(own or '', line, 1, true)
  if own == line then
    queued[user] = false
  elseif line_start then
    local waiters, rest = string.match(own, '^([^\n]*)(.*)', line_end + 1)
    if waiters ~= '' then resends[#resends + 1] = { index - 1, waiters } end
    rest = string.sub(own, 1, line_start - 1) .. rest
    queued[user] = rest ~= '' and rest
  end
end
queued.depth = queued.depth and math.max(0, queued.depth - #users)
write_fields(queue, queued)
local emptied = {}
for field, value in pairs(queued) do
  if not value then emptied[#emptied + 1] = field end
end
if #emptied > 0 then redis.call('HDEL', queue, unpack(emptied)) end

redis.call('XDEL', lane, unpack(batch.ids))
return resends
