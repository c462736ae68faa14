-- For wrk: the plan is an order, a read and a confirm. The last two have the order's number in their gap.
-- Only a purchase's last answer is counted, unless an earlier one is unexpected.
dofile(debug.getinfo(1, 'S').source:match('^@(.*/)') .. 'calls.lua')

local due = {}

function choose()
  local step = table.remove(due, 1)
  if step then return step[1], step[2] end
  return calls[1]
end

function response(status, _, body)
  if status > 201 or body:find('"status":"confirmed"', 1, true) then return count(status) end
  table.insert(due, { calls[status == 201 and 2 or 3], body:match('"no":"(.-)"') })
end
