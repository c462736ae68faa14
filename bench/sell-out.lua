-- For wrk: new shoppers ask for the best seats, in parties of one to four, until every hall is full.
-- Arguments: those of orders.lua, the number of seats in a hall, and each hall's campaign id.
-- It prints START at its first request, and END at the last seat or an unexpected answer.
dofile(debug.getinfo(1, 'S').source:match('^@(.*/)') .. 'orders.lua')

local count_status = response
local tokens, unsold
local halls, hall_by_id = {}, {}
local present = 1

function init(args)
  tokens = assert(io.open(args[1]))
  tokens:seek('set', tonumber(args[2]))
  local seats = tonumber(args[3])
  for at = 4, #args do
    local hall = { unasked = seats, unsold = seats }
    for party = 1, 4 do
      local body = string.format('{"lines":[{"item":"seat","quantity":%d}]}', party)
      hall[party] = { order_template('/v1/campaigns/' .. args[at] .. '/orders', body) }
    end
    table.insert(halls, hall)
    hall_by_id[args[at]] = hall
  end
  unsold = seats * #halls
  io.stdout:setvbuf('line')
end

-- The crowd moves on once a hall has been asked for all that it has, so that small halls pay for no
-- more refusals than a large one. Single shoppers then take what the parties could not fill.
local function next_party()
  if halls[present].unasked == 0 and present < #halls then present = present + 1 end
  local hall = halls[present]
  if hall.unasked > 0 then
    local party = math.min(math.random(4), hall.unasked)
    hall.unasked = hall.unasked - party
    return hall[party]
  end
  for offset = 1, #halls do
    hall = halls[(used + offset) % #halls + 1]
    if hall.unsold > 0 then break end
  end
  return hall[1]
end

function request()
  if used == 0 then print('START') end
  used = used + 1
  local template = next_party()
  return template[1] .. assert(tokens:read('*l'), 'out of tokens') .. template[2]
end

function response(status, _, body)
  count_status(status)
  if status == 409 or status == 410 then return end
  if status == 201 then
    local hall, party = hall_by_id[body:match('"campaignId":"(.-)"')], tonumber(body:match('"quantity":(%d)'))
    hall.unsold, unsold = hall.unsold - party, unsold - party
    if unsold > 0 then return end
  end
  print('END')
  wrk.thread:stop()
end
