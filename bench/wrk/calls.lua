-- For wrk: sends the calls of a plan in order, and counts the answers by status.
-- Arguments: a file of tokens, the byte to start at, the plan's file, "once" or "again", and a text
-- that every answer must contain. In the plan, \0 ends a call and \1 stands for the next token.
-- Another script can replace `choose` and `response`, and has further arguments in `more`.
local threads = {}
local tokens, is_once, wanted, idle, is_checked
local sent, answered = 0, 0
calls, statuses, used = {}, {}, 0

function setup(thread) table.insert(threads, thread) end

function init(args)
  tokens = assert(io.open(args[1]))
  tokens:seek('set', tonumber(args[2]))
  for call in assert(io.open(args[3])):read('*a'):gmatch('%Z+') do
    local at = call:find('\1', 1, true)
    table.insert(calls, at and { call:sub(1, at - 1), call:sub(at + 1) } or { call })
  end
  is_once, wanted, more = args[4] == 'once', args[5], { unpack(args, 6) }
  -- wrk cannot leave a connection quiet while the last calls are being answered.
  idle = { wrk.format('GET', '/v1/time') }
  io.stdout:setvbuf('line')
end

-- Gives a call, and what goes in its gap if that is not a token.
function choose()
  if is_once and sent == #calls then return idle end
  sent = sent + 1
  return calls[(sent - 1) % #calls + 1]
end

function request()
  -- wrk only inspects the first request, and never sends it.
  if not is_checked then
    is_checked = true
    return idle[1]
  end
  local call, filling = choose()
  if not call[2] then return call[1] end
  if not filling then used, filling = used + 1, assert(tokens:read('*l'), 'out of tokens') end
  return call[1] .. filling .. call[2]
end

function count(status) statuses[status] = (statuses[status] or 0) + 1 end

function finish()
  print('END')
  wrk.thread:stop()
end

function response(status, _, body)
  -- Calls that are sent once answer 201, so this is an idle one.
  if is_once and status == 200 then return end
  if wanted ~= '' and status < 300 and not body:find(wanted, 1, true) then status = 0 end
  count(status)
  answered = answered + 1
  if is_once and answered == #calls then finish() end
end

function done(summary, latency)
  local counts = {}
  for status, times in pairs(threads[1]:get('statuses')) do
    table.insert(counts, string.format('"%d":%d', status, times))
  end
  local errors = summary.errors
  print(string.format('RESULT {"seconds":%f,"p99Ms":%f,"longestMs":%f,"tokensUsed":%d,"socketErrors":%d,"statuses":{%s}}',
    summary.duration / 1e6, latency:percentile(99) / 1000, latency.max / 1000, threads[1]:get('used'),
    errors.connect + errors.read + errors.write + errors.timeout, table.concat(counts, ',')))
end
