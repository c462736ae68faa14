-- For wrk: new shoppers each send one POST with no fields, to the given paths in random order.
-- Arguments: those of orders.lua, how many requests each path gets, and the paths.
dofile(debug.getinfo(1, 'S').source:match('^@(.*/)') .. 'fixed-work.lua')

function plan(args)
  local requests = {}
  for at = 4, #args do
    local template = { order_template(args[at], '{}') }
    for _ = 1, tonumber(args[3]) do
      local last = #requests + 1
      local other = math.random(last)
      requests[last] = requests[other]
      requests[other] = template
    end
  end
  return requests
end
