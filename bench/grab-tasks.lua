-- For wrk: new workers each grab a task that nobody else wants, in random order, board by board.
-- Arguments: those of orders.lua, the tasks on a board, the grabs from it, and each board's id.
-- It prints START at its first request, and END at the last task or an unexpected answer.
dofile(debug.getinfo(1, 'S').source:match('^@(.*/)') .. 'orders.lua')

local count_status = response
local tokens, idle
local grabs, won, is_checked = {}, 0, false

function init(args)
  tokens = assert(io.open(args[1]))
  tokens:seek('set', tonumber(args[2]))
  local tasks = tonumber(args[3])
  for at = 5, #args do
    local shuffled = {}
    for drawn = 1, tonumber(args[4]) do
      local other = math.random(drawn, tasks)
      local body = string.format('{"lines":[{"item":"task-%d","quantity":1}]}', shuffled[other] or other)
      shuffled[other] = shuffled[drawn] or drawn
      table.insert(grabs, { order_template('/v1/campaigns/' .. args[at] .. '/orders', body) })
    end
  end
  -- wrk cannot leave a connection quiet while the last grabs are being answered.
  idle = wrk.format('GET', '/v1/time')
  io.stdout:setvbuf('line')
end

function request()
  -- wrk only inspects the first request, and never sends it.
  if not is_checked or used == #grabs then
    is_checked = true
    return idle
  end
  if used == 0 then print('START') end
  used = used + 1
  return grabs[used][1] .. assert(tokens:read('*l'), 'out of tokens') .. grabs[used][2]
end

function response(status)
  if status == 200 then return end
  count_status(status)
  won = won + 1
  if status == 201 and won < #grabs then return end
  print('END')
  wrk.thread:stop()
end
