-- For wrk: the same GET again and again, with no token and no ETag.
dofile(debug.getinfo(1, 'S').source:match('^@(.*/)') .. 'orders.lua')

local read

function init() read = wrk.format('GET') end

function request() return read end
