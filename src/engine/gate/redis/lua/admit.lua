-- Limits, de-duplicates, filters and enqueues a group of requests, in order. Mirrors the memory gate.
--
-- ARGV[1]   JSON {campaignId, node, firstSerial, rateLimits, asks, users, addresses, identities, askOf}.
--           Requests that are judged alike share an ask: {now, stockNeeded, isBarred}.
--           The last four have an entry for each request, and serials count up from the first.
-- ARGV[2]   a line for each request, for the worker
--
-- Returns JSON {verdicts, refusals}. `refusals` has, for each ask, false or {code, item key or nothing}.
-- `verdicts` has a letter for each request:
--   q  queued: the outcome will be published under its serial
--   u  undecided: it is queued, but has too many waiters already
--   x  its ask's refusal, where 'barred' means that the command's own stands
--   r  rate_limited
--   b  busy
local group = cjson.decode(ARGV[1])
local users = group.users
local time = redis_time_ms()

-- Gives 'r' for each request that is over a limit.
local function limit_rates()
  local second = tostring(math.floor(time / 1000))
  if redis.call('HGET', rates, 'second') ~= second then
    redis.call('UNLINK', rates)
    redis.call('HSET', rates, 'second', second)
    redis.call('PEXPIRE', rates, 2000)
  end
  local fields, is_listed = { unpack(users) }, {}
  for _, address in ipairs(group.addresses) do
    if not is_listed[address] then fields[#fields + 1], is_listed[address] = address, true end
  end
  local counts, limits, verdicts = read_fields(rates, fields), group.rateLimits, {}
  local function is_over(field, limit)
    local count = counts[field]
    -- Most are a first request, and Redis is slow to turn a number into text.
    counts[field] = count and count + 1 or '1'
    return (count or 0) + 1 > limit
  end
  for index, user in ipairs(users) do
    local is_limited = is_over(user, limits.userPerSecond)
      or is_over(group.addresses[index], limits.ipPerSecond)
    verdicts[index] = is_limited and 'r'
  end
  write_fields(rates, counts)
  return verdicts
end

local function is_set(value) return value ~= nil and value ~= cjson.null end

local function exceeds(units, limit) return is_set(limit) and units > limit end

local function judge_hours(terms, now)
  if terms.status == 'closed' then return 'closed' end
  if is_set(terms.closesAt) and now >= terms.closesAt then return 'closed' end
  if terms.status == 'paused' then return 'paused' end
  if is_set(terms.opensAt) and now < terms.opensAt then
    return now + OPENING_MARGIN_MS >= terms.opensAt and 'pass' or 'not_open'
  end
end

local read_items = {}
local function read_item(key)
  if read_items[key] == nil then
    local item = redis.call('HGET', gate, 'item:' .. key)
    read_items[key] = item and cjson.decode(item)
  end
  return read_items[key]
end

local function judge_stock(terms, lines)
  if terms.isBeforeDraw and #lines > 0 then return 'not_open' end
  local items, units = {}, 0
  for index, line in ipairs(lines) do
    items[index] = read_item(line.item)
    if not items[index] then return 'pass' end
    units = units + line.quantity
  end
  for index, line in ipairs(lines) do
    if exceeds(line.quantity, items[index].perUserLimit) then return 'limit_reached', line.item end
  end
  if exceeds(units, terms.perUserLimit) then return 'limit_reached' end

  local held_by_others
  for index, line in ipairs(lines) do
    local available, held = items[index].available, items[index].held
    if is_set(terms.released) then
      local in_rounds = items[index].inRounds or 0
      available = math.min(available, math.max((terms.released[line.item] or 0) - in_rounds, 0))
      held = math.min(held, in_rounds)
    end
    if line.quantity > available + held then return 'sold_out', line.item end
    if line.quantity > available then held_by_others = held_by_others or line.item end
  end
  if not held_by_others then return 'pass' end
  return 'all_held', held_by_others
end

-- A gate that is missing, stale or behind refuses nothing.
local function judge_asks()
  local version, latest, rebased_at, terms =
    unpack(redis.call('HMGET', gate, 'version', 'latest', 'rebasedAt', 'terms'))
  local is_fresh = terms and time - rebased_at <= FRESH_FOR_MS and tonumber(version) >= tonumber(latest)
  terms = is_fresh and cjson.decode(terms)
  local refusals = {}
  for index, ask in ipairs(group.asks) do
    local verdict, item = 'pass', nil
    if terms and not (is_set(terms.knownUntil) and ask.now + OPENING_MARGIN_MS >= terms.knownUntil) then
      verdict = judge_hours(terms, ask.now)
      if not verdict then verdict, item = judge_stock(terms, ask.stockNeeded) end
      if ask.isBarred and (verdict == 'pass' or verdict == 'all_held') then verdict, item = 'barred', nil end
    end
    refusals[index] = verdict ~= 'pass' and { verdict, item }
  end
  return refusals
end

local verdicts, refusals = limit_rates(), judge_asks()

-- With no queued command nobody can be waiting, whatever was lost or evicted.
local was_empty = redis.call('XLEN', lane) == 0
if was_empty then redis.call('UNLINK', queue) end
local queued = was_empty and {} or read_fields(queue, { 'depth', unpack(users) })
local depth = tonumber(queued.depth) or 0
local results
local taken, endings, is_changed = {}, {}, false

local function has_result(user)
  results = results or read_fields(gate, users)
  return results[user]
end

local function admit(index, user)
  local own, refusal = queued[user], refusals[group.askOf[index]]
  -- A user with a queued command or a stored result may be retrying, which only the store can tell.
  if refusal and not own and not has_result(user) then return 'x' end
  local line = '\n' .. group.identities[index] .. '\t'
  local _, line_end = string.find(own or '', line, 1, true)
  if line_end then
    if #string.match(own, '^[^\n]*', line_end) > MAX_WAITERS_BYTES then return 'u' end
    local waiter = group.node .. '/' .. (group.firstSerial + index - 1) .. ' '
    queued[user] = string.sub(own, 1, line_end) .. waiter .. string.sub(own, line_end + 1)
  elseif depth + #taken >= LANE_CAPACITY then
    return 'b'
  else
    queued[user] = own and own .. line or line
    taken[#taken + 1] = index
    if refusal and refusal[1] ~= 'barred' then endings[index] = '\t' .. cjson.encode(refusal) end
  end
  is_changed = true
  return 'q'
end

-- Most groups are queued whole, and then their lines need not be looked at.
local function taken_lines()
  if #taken == #users and not next(endings) then return ARGV[2] end
  local all, lines = {}, {}
  for line in string.gmatch(ARGV[2], '[^\n]+') do all[#all + 1] = line end
  for place, index in ipairs(taken) do lines[place] = all[index] .. (endings[index] or '') end
  return table.concat(lines, '\n')
end

for index, user in ipairs(users) do verdicts[index] = verdicts[index] or admit(index, user) end

if is_changed then
  queued.depth = depth + #taken
  write_fields(queue, queued)
end
if #taken > 0 then
  redis.call('XADD', lane, '*', 'size', #taken, 'node', group.node, 'lines', taken_lines())
  if was_empty then
    redis.call('PEXPIRE', lane, FORGET_AFTER_MS)
    redis.call('PEXPIRE', queue, FORGET_AFTER_MS)
    redis.call('PUBLISH', WAKE_CHANNEL, group.campaignId)
  end
end
return cjson.encode({ verdicts = table.concat(verdicts), refusals = refusals })
