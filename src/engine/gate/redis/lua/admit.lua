-- Limits, de-duplicates, filters and enqueues one request. Mirrors the memory gate.
--
-- ARGV[1]  JSON {campaignId, identity, user, address, rateLimits, now, stockNeeded, isBarred, waiter}
-- ARGV[2]  the command as JSON, for the worker
--
-- Returns {'queued'}: the outcome will be published to the waiter;
--         {'undecided'}: it is queued, but has too many waiters already;
--         {'barred'}: the command's own refusal stands;
--         {refusal code, item key or nothing}.
local request = cjson.decode(ARGV[1])
local user = request.user
local time = redis_time_ms()

local function is_within_rates()
  local second = tostring(math.floor(time / 1000))
  if redis.call('HGET', rates, 'second') ~= second then
    redis.call('UNLINK', rates)
    redis.call('HSET', rates, 'second', second)
    redis.call('PEXPIRE', rates, 2000)
  end
  local limits = request.rateLimits
  return redis.call('HINCRBY', rates, 'user:' .. user, 1) <= limits.userPerSecond
    and redis.call('HINCRBY', rates, 'address:' .. request.address, 1) <= limits.ipPerSecond
end

local function is_set(value) return value ~= cjson.null end

local function exceeds(units, limit) return is_set(limit) and units > limit end

local function judge_hours(terms)
  local now = request.now
  if terms.status == 'closed' then return 'closed' end
  if is_set(terms.closesAt) and now >= terms.closesAt then return 'closed' end
  if terms.status == 'paused' then return 'paused' end
  if is_set(terms.opensAt) and now < terms.opensAt then
    return now + OPENING_MARGIN_MS >= terms.opensAt and 'pass' or 'not_open'
  end
end

local function judge_stock(terms)
  local items, units = {}, 0
  for index, line in ipairs(request.stockNeeded) do
    local item = redis.call('HGET', gate, 'item:' .. line.item)
    if not item then return 'pass' end
    items[index] = cjson.decode(item)
    units = units + line.quantity
  end
  for index, line in ipairs(request.stockNeeded) do
    if exceeds(line.quantity, items[index].perUserLimit) then return 'limit_reached', line.item end
  end
  if exceeds(units, terms.perUserLimit) then return 'limit_reached' end

  local held_by_others
  for index, line in ipairs(request.stockNeeded) do
    local item = items[index]
    if line.quantity > item.available + item.held then return 'sold_out', line.item end
    if line.quantity > item.available then held_by_others = held_by_others or line.item end
  end
  if not held_by_others then return 'pass' end
  return 'all_held', held_by_others
end

-- Gives 'pass' when only the store can tell, 'barred', or a refusal.
local function judge()
  local version, latest, rebased_at, terms =
    unpack(redis.call('HMGET', gate, 'version', 'latest', 'rebasedAt', 'terms'))
  if not terms or time - rebased_at > FRESH_FOR_MS or tonumber(version) < tonumber(latest) then
    return 'pass'
  end
  terms = cjson.decode(terms)
  local verdict, item = judge_hours(terms), nil
  if not verdict then verdict, item = judge_stock(terms) end
  local is_open = verdict == 'pass' or verdict == 'all_held'
  if is_open and request.isBarred then return 'barred' end
  return verdict, item
end

if not is_within_rates() then return { 'rate_limited' } end

-- With no queued command nobody can be waiting, whatever was lost or evicted.
local length = redis.call('XLEN', lane)
if length == 0 then redis.call('UNLINK', queue) end

local waiters_field = 'waiters:' .. request.identity
local waiters, entries = unpack(redis.call('HMGET', queue, waiters_field, 'entries:' .. user))
if waiters then
  if #waiters > MAX_WAITERS_BYTES then return { 'undecided' } end
  redis.call('HSET', queue, waiters_field, waiters .. ' ' .. request.waiter)
  return { 'queued' }
end

-- A user with a queued command or a stored result may be retrying, which only the store can tell.
local is_known = entries or redis.call('HEXISTS', gate, 'won:' .. user) == 1
local verdict, item = judge()
local is_refused = verdict ~= 'pass'
if is_refused and not is_known then return { verdict, item } end
if length >= LANE_CAPACITY then return { 'busy' } end

local pending_refusal = is_refused and verdict ~= 'barred' and cjson.encode({ verdict, item }) or ''
redis.call('XADD', lane, '*', 'command', ARGV[2], 'pendingRefusal', pending_refusal)
redis.call('HSET', queue, waiters_field, request.waiter, 'entries:' .. user, (entries or 0) + 1)
if length == 0 then
  redis.call('PEXPIRE', lane, FORGET_AFTER_MS)
  redis.call('PEXPIRE', queue, FORGET_AFTER_MS)
  redis.call('PUBLISH', WAKE_CHANNEL, request.campaignId)
end
return { 'queued' }
