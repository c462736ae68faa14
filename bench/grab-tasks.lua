-- For wrk: new workers each grab a task that nobody else wants, in random order, board by board.
-- Arguments: those of orders.lua, the tasks on a board, the grabs from it, and each board's id.
dofile(debug.getinfo(1, 'S').source:match('^@(.*/)') .. 'fixed-work.lua')

function plan(args)
  local grabs, tasks = {}, tonumber(args[3])
  for at = 5, #args do
    local shuffled = {}
    for drawn = 1, tonumber(args[4]) do
      local other = math.random(drawn, tasks)
      local body = string.format('{"lines":[{"item":"task-%d","quantity":1}]}', shuffled[other] or other)
      shuffled[other] = shuffled[drawn] or drawn
      table.insert(grabs, { order_template('/v1/campaigns/' .. args[at] .. '/orders', body) })
    end
  end
  return grabs
end
