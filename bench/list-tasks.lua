-- For wrk: pages of 15 to 25 tasks from anywhere in a hall, under one tag or none.
-- Arguments: those of orders.lua, the number of pages, the lowest and highest cursor, and the tags.
-- It prints START at its first request, and END at the last page or an unexpected answer.
dofile(debug.getinfo(1, 'S').source:match('^@(.*/)') .. 'orders.lua')

local count_status = response
local unread, lowest, highest
local filters = { '' }

function init(args)
  unread, lowest, highest = tonumber(args[3]), tonumber(args[4]), tonumber(args[5])
  for at = 6, #args do table.insert(filters, '&tag=' .. args[at]) end
  -- The warm-up must not read the very pages that are measured.
  math.randomseed(unread)
  io.stdout:setvbuf('line')
end

function request()
  if used == 0 then print('START') end
  used = used + 1
  local limit, cursor = math.random(15, 25), math.random(lowest, highest)
  local filter = filters[math.random(#filters)]
  return wrk.format('GET', string.format('%s?limit=%d&cursor=%d%s', wrk.path, limit, cursor, filter))
end

function response(status, _, body)
  -- Only a full page has a cursor. One that is short is counted under status 0.
  if status == 200 and not body:find('"nextCursor":"', 1, true) then status = 0 end
  count_status(status)
  unread = unread - 1
  if status == 200 and unread > 0 then return end
  print('END')
  wrk.thread:stop()
end
