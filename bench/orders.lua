-- For wrk: every request is an order from a shopper who has not been seen before.
-- Arguments: a file with one token on each line, and the byte to start reading at.
local tokens, head, tail
local threads = {}
statuses, used = {}, 0

function setup(thread) table.insert(threads, thread) end

-- What comes before a shopper's token, and what comes after it.
function order_template(path, body)
  return wrk.format('POST', path, {
    ['Authorization'] = 'Bearer @',
    ['Content-Type'] = 'application/json',
    ['Idempotency-Key'] = '0b9f6c1e-52d7-4c3a-9a41-6f1d2e8c7b35',
  }, body):match('^(.*)@(.*)$')
end

function init(args)
  tokens = assert(io.open(args[1]))
  tokens:seek('set', tonumber(args[2]))
  head, tail = order_template(nil, '{"lines":[{"item":"hot","quantity":1}]}')
end

function request()
  used = used + 1
  return head .. assert(tokens:read('*l'), 'out of tokens') .. tail
end

function response(status) statuses[status] = (statuses[status] or 0) + 1 end

function done(summary, latency)
  local counts = {}
  for status, count in pairs(threads[1]:get('statuses')) do
    table.insert(counts, string.format('"%d":%d', status, count))
  end
  local errors = summary.errors
  print(string.format('RESULT {"seconds":%f,"p99Ms":%f,"tokensUsed":%d,"socketErrors":%d,"statuses":{%s}}',
    summary.duration / 1e6, latency:percentile(99) / 1000, threads[1]:get('used'),
    errors.connect + errors.read + errors.write + errors.timeout, table.concat(counts, ',')))
end
