-- Has wrk play whole games, in the changes that a page's script sends.
-- Arguments: the games, a file for the record, and the mean pause in ms.
-- wrk has no state for a connection, so any free one sends the next request of any game.

local ffi = require("ffi")
ffi.cdef([[
  int BrotliDecoderDecompress(size_t, const char*, size_t*, char*);
  int clock_gettime(int, long*);
]])
local brotli = ffi.load("libbrotlidec.so.1")
local buffer, length = ffi.new("char[?]", 100000), ffi.new("size_t[1]")
local MONOTONIC, clock = 1, ffi.new("long[2]")

local function now_ms()
  ffi.C.clock_gettime(MONOTONIC, clock)
  return tonumber(clock[0]) * 1e3 + tonumber(clock[1]) / 1e6
end

local CSRF = string.rep("a", 32)
local urandom = io.open("/dev/urandom", "rb")
local given, hands, ready, made, sent = nil, {}, {}, {}, {}
local record, pause

function init(arguments)
  given, pause = dofile(arguments[1]), tonumber(arguments[3])
  record = io.open(arguments[2], "a")
  record:setvbuf("line")
  for _, game in ipairs(given.games) do hands[game.hand] = game end
end

local function new_secret()
  return (urandom:read(16):gsub(".", function(byte) return ("%02x"):format(byte:byte()) end))
end

-- Once a token has the play's id, the server only checks that the secret is well formed.
local function post(path, guest, token, secret, change)
  local headers = {
    ["Content-Type"] = "application/x-www-form-urlencoded",
    ["Accept-Encoding"] = "gzip, deflate, br",
    ["HX-Request"] = "true",
    ["Cookie"] = "csrftoken=" .. CSRF .. "; " .. guest,
    ["X-CSRFToken"] = CSRF,
  }
  local body = ("token=%s&secret=%s&at=%d000&%s"):format(token, secret, os.time(), change)
  return wrk.format("POST", "/uk/freecell/" .. path, headers, body)
end

local function any(list)
  return list[math.random(#list)]
end

function request()
  local waiting = table.remove(ready, 1)
  if waiting then
    sent[waiting.play] = now_ms()
    return waiting.request
  end
  local game = any(given.games)
  return post("", any(given.guests), game.token, new_secret(), game.changes[1])
end

-- Players do not take turns, so the pauses are those of independent arrivals.
function delay()
  return -pause * math.log(1 - math.random())
end

function response(status, headers, body)
  local arrived = now_ms()
  if status == 204 then
    return record:write("stored ", headers["play-id"] or headers["Play-Id"] or "-", "\n")
  end
  length[0] = ffi.sizeof(buffer)
  if status ~= 200 or brotli.BrotliDecoderDecompress(#body, body, length, buffer) ~= 1 then
    return record:write("error ", status, "\n")
  end
  local token = ffi.string(buffer, length[0]):match('data%-token="([^"]+)"')
  local hand, play, cursor = token:match("^1%.freecell%.(%d+)%.(%x+)%.%d+%.%d+%.%d+%.%d%.(%d+)%.")
  local game, moves, guest = hands[hand], tonumber(cursor), any(given.guests)
  if moves ~= (made[play] or 0) + 1 then return record:write("error move\n") end
  made[play] = moves
  -- wrk's own percentiles would be those of the wins, which are slower and one request in forty.
  if sent[play] then record:write("took ", arrived - sent[play], "\n") end
  if moves < #game.changes then
    return table.insert(ready, {play = play, request = post("", guest, token, play, game.changes[moves + 1])})
  end
  record:write("won ", play, "\n")
  -- One win in ten is sent twice, as by a browser that lost the answer.
  local result = post("results/", guest, token, new_secret(), game.whole)
  for _ = 1, math.random(10) == 1 and 2 or 1 do
    table.insert(ready, {play = play, request = result})
  end
end

dofile("report.lua")
