-- One campaign's line. Mirrors memory-room.ts.
--
-- KEYS
--   state        hash  begunAt, readyAt, calledTo, lastRank, admitted, allowance, allowanceAt, busyAt
--   line         zset  member by rank
--   left         hash  member -> the rank of someone passed over, or minus that of someone admitted
--   seen         zset  called members, by when they were last seen
--   passes       zset  members by the end of their pass; a used pass goes under another name
--   head_starts  zset  the same, by the end of their head start
-- ARGV[1]  'visit', 'progress' or 'use'
-- ARGV[2]  JSON: the room, and for 'visit' and 'use' {member, rank}
--
-- Returns for 'visit' {rank, position, waiting, end of the pass or 0}, or nothing if the room is full;
--         for 'progress' {begunAt, waiting, admitted, passes out, calledTo, marks}.
local state, line, left, seen, passes, head_starts = unpack(KEYS)
local room = cjson.decode(ARGV[2])
local now, member = room.now, room.member

local function pass_end()
  local ends_at = tonumber(redis.call('ZSCORE', passes, member))
  return ends_at and ends_at > now and ends_at
end

if ARGV[1] == 'use' then
  local ends_at = pass_end()
  for _, key in ipairs(ends_at and { passes, head_starts } or {}) do
    redis.call('ZADD', key, now + USED_PASS_MS, member .. ' ' .. ends_at)
    redis.call('ZREM', key, member)
  end
  return
end

if redis.call('EXISTS', state) == 0 then
  redis.call('UNLINK', unpack(KEYS))
  -- If an earlier line was lost, its members get time to show their tokens before anyone is admitted.
  local ready_at = now - room.firstUsedAt > LOST_LINE_AFTER_MS and now + ABSENT_AFTER_MS or 0
  redis.call('HSET', state, 'begunAt', now, 'readyAt', ready_at, 'calledTo', 0, 'lastRank', 0,
    'admitted', 0, 'allowance', room.admitPerSecond, 'allowanceAt', now, 'busyAt', now)
end
local kept, fields = {}, redis.call('HGETALL', state)
for index = 1, #fields, 2 do kept[fields[index]] = tonumber(fields[index + 1]) end

local function back_of_line()
  kept.lastRank = math.max(now * 1000, kept.lastRank + 2)
  return kept.lastRank
end

local function leave(who, note)
  redis.call('HSET', left, who, note)
  redis.call('ZREM', line, who)
  redis.call('ZREM', seen, who)
end

-- Puts the visitor in the line at the best rank that is theirs, and gives it.
local function seat()
  local shown = room.rank ~= cjson.null and room.rank or nil
  local rank = tonumber(redis.call('ZSCORE', line, member) or redis.call('HGET', left, member))
  if not rank then
    if redis.call('ZCARD', line) + redis.call('HLEN', left) >= ROOM_CAPACITY then return end
    rank = shown or back_of_line()
  elseif rank < 0 then
    rank = back_of_line() + 1
  elseif rank % 2 == 0 then
    rank = math.min(rank, shown or rank)
  end
  redis.call('ZADD', line, rank, member)
  redis.call('HDEL', left, member)
  if rank <= kept.calledTo then redis.call('ZADD', seen, now, member) end
  return rank
end

-- Skips absent users, calls more to the front, and returns how many may be admitted now.
local function advance()
  redis.call('ZREMRANGEBYSCORE', passes, 0, now)
  redis.call('ZREMRANGEBYSCORE', head_starts, 0, now)
  for _, absent in ipairs(redis.call('ZRANGEBYSCORE', seen, 0, now - ABSENT_AFTER_MS, 'LIMIT', 0, STEPS_PER_CALL)) do
    leave(absent, redis.call('ZSCORE', line, absent))
  end
  local earned = math.max(now - kept.allowanceAt, 0) * room.admitPerSecond / 1000
  kept.allowance = math.min(kept.allowance + earned, room.admitPerSecond)
  kept.allowanceAt = math.max(now, kept.allowanceAt)
  if not room.isAdmitting or now < kept.readyAt then
    kept.busyAt = now
    return 0
  end

  local slots = math.min(
    math.floor(kept.allowance),
    room.maxPasses - redis.call('ZCARD', passes),
    room.maxNewPasses - redis.call('ZCARD', head_starts))
  if slots <= 0 or redis.call('ZCARD', line) == 0 then kept.busyAt = now end
  local doublings = math.max(math.floor((now - kept.busyAt - IDLE_AFTER_MS) / 1000), 0)
  local wanted = math.min(room.maxCalled * 2 ^ doublings, room.maxCalledWhenIdle)
  local called = redis.call('ZCARD', seen)
  if called < wanted then
    local last = math.min(wanted, called + STEPS_PER_CALL) - 1
    local next_up = redis.call('ZRANGE', line, called, last, 'WITHSCORES')
    for index = 1, #next_up, 2 do
      redis.call('ZADD', seen, now, next_up[index])
      kept.calledTo = tonumber(next_up[index + 1])
    end
  end
  return slots
end

local function visit()
  local ends_at = pass_end()
  if ends_at then return { -redis.call('HGET', left, member), 0, redis.call('ZCARD', line), ends_at } end
  local rank = seat()
  if not rank then return false end
  local slots = advance()
  local ahead = redis.call('ZRANK', line, member)
  if rank > kept.calledTo or ahead >= slots then return { rank, ahead + 1, redis.call('ZCARD', line), 0 } end

  leave(member, -rank)
  redis.call('ZADD', passes, now + room.passMs, member)
  redis.call('ZADD', head_starts, now + math.min(room.headStartMs, room.passMs), member)
  kept.allowance, kept.admitted, kept.busyAt = kept.allowance - 1, kept.admitted + 1, now
  return { rank, 0, redis.call('ZCARD', line), now + room.passMs }
end

local function progress()
  advance()
  local waiting, marks = redis.call('ZCARD', line), {}
  local steps = math.min(MARK_COUNT, waiting)
  for step = 0, steps - 1 do
    local index = math.floor(step * (waiting - 1) / math.max(steps - 1, 1))
    marks[step + 1] = tonumber(redis.call('ZRANGE', line, index, index, 'WITHSCORES')[2])
  end
  return { kept.begunAt, waiting, kept.admitted, redis.call('ZCARD', passes), kept.calledTo, marks }
end

local answer
if ARGV[1] == 'visit' then answer = visit() else answer = progress() end
redis.call('HSET', state, 'calledTo', kept.calledTo, 'lastRank', kept.lastRank, 'admitted', kept.admitted,
  'allowance', kept.allowance, 'allowanceAt', kept.allowanceAt, 'busyAt', kept.busyAt)
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ROOM_LIFE_MS) end
return answer
