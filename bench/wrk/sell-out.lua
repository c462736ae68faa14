-- For wrk: new shoppers ask for the best seats, in parties of one to four, until every hall is full.
-- The plan has those four calls for each hall. Further arguments: the seats in a hall, and each hall's id.
dofile(debug.getinfo(1, 'S').source:match('^@(.*/)') .. 'calls.lua')

local read_plan = init
local unsold
local halls, hall_by_id = {}, {}
local present = 1

function init(args)
  read_plan(args)
  local seats = tonumber(more[1])
  for at = 1, #more - 1 do
    halls[at] = { unasked = seats, unsold = seats, unpack(calls, at * 4 - 3, at * 4) }
    hall_by_id[more[at + 1]] = halls[at]
  end
  unsold = seats * #halls
end

-- The crowd moves on once a hall has been asked for all that it has, so that small halls pay for no
-- more refusals than a large one. Single shoppers then take what the parties could not fill.
function choose()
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

function response(status, _, body)
  count(status)
  if status == 409 or status == 410 then return end
  if status == 201 then
    local hall, party = hall_by_id[body:match('"campaignId":"(.-)"')], tonumber(body:match('"quantity":(%d)'))
    hall.unsold, unsold = hall.unsold - party, unsold - party
    if unsold > 0 then return end
  end
  finish()
end
