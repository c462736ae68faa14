-- For wrk scripts that define `plan(args)`, a list of templates: sends each once, from a new shopper.
-- It prints START at its first request, and END at the last answer or one that is not 201.
dofile(debug.getinfo(1, 'S').source:match('^@(.*/)') .. 'orders.lua')

local count_status = response
local tokens, idle, requests
local answered, is_checked = 0, false

function init(args)
  tokens = assert(io.open(args[1]))
  tokens:seek('set', tonumber(args[2]))
  requests = plan(args)
  -- wrk cannot leave a connection quiet while the last requests are being answered.
  idle = wrk.format('GET', '/v1/time')
  io.stdout:setvbuf('line')
end

function request()
  -- wrk only inspects the first request, and never sends it.
  if not is_checked or used == #requests then
    is_checked = true
    return idle
  end
  if used == 0 then print('START') end
  used = used + 1
  return requests[used][1] .. assert(tokens:read('*l'), 'out of tokens') .. requests[used][2]
end

function response(status)
  if status == 200 then return end
  count_status(status)
  answered = answered + 1
  if status == 201 and answered < #requests then return end
  print('END')
  wrk.thread:stop()
end
