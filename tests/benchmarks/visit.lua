-- Has wrk ask for paths in turn, with no cookie. Arguments: the mean pause in ms, then the paths.

local requests, asked, pause = {}, 0

function init(arguments)
  pause = tonumber(arguments[1])
  for index = 2, #arguments do table.insert(requests, wrk.format("GET", arguments[index])) end
end

function request()
  asked = asked + 1
  return requests[asked % #requests + 1]
end

function delay()
  return -pause * math.log(1 - math.random())
end

dofile("report.lua")
