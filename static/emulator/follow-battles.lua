-- For mGBA 0.10 or later, with an English Ruby, Sapphire, Emerald, FireRed or LeafGreen.
-- It saves a state in one slot whenever a battle asks you to choose, when the battle is over, and
-- when you get a badge. It changes nothing in the game, and sends nothing anywhere.
local SLOT = 9
local MENU_FRAMES, AFTER_BATTLE_FRAMES = 10, 90
local WITH_SCREENSHOT = 1 -- This also has mGBA compress the file.

local hoenn = {battle = 0x03001BAD, busy = 0x02024A64, commands = 0x02023A60, battlers = 0x02024A80, badges = 0x02026A54, first = 7}
local kanto = {battle = 0x03003529, busy = 0x02023BC8, commands = 0x02022BC4, battlers = 0x02023BE4, save = 0x03005008, badges = 0xFE4, first = 0}
local emerald = {battle = 0x030026F9, busy = 0x02024068, commands = 0x02023064, battlers = 0x02024084, save = 0x03005D8C, badges = 0x137C, first = 7}
local games = {AXVE = hoenn, AXPE = hoenn, BPRE = kanto, BPGE = kanto, BPEE = emerald}

-- What the game waits for, or nil in the middle of a turn, and for how many frames it must hold.
local function moment(game)
  if emu:read8(game.battle) & 2 == 0 then
    local flags = emu:read16((game.save and emu:read32(game.save) or 0) + game.badges)
    return "badges " .. (flags >> game.first & 0xFF), AFTER_BATTLE_FRAMES
  end
  for position = 0, 2, 2 do
    local command = game.commands + 512 * position
    local menu, detail = emu:read8(command), emu:read8(command + 1) & 0xF
    local has_fainted = emu:read16(game.battlers + 88 * position + 0x28) == 0
    local asks = menu == 0x12 or menu == 0x14 or (menu == 0x16 and detail == 1 and has_fainted)
    if asks and emu:read32(game.busy) >> position & 1 == 1 then
      return (has_fainted and "replace " or "move ") .. position, MENU_FRAMES
    end
  end
end

local last, frames = nil, 0
callbacks:add("frame", function()
  local game = games[emu:getGameCode():sub(-4)]
  if not game then return end
  local now, wait = moment(game)
  frames = now == last and frames + 1 or 0
  last = now
  if frames == wait then emu:saveStateSlot(SLOT, WITH_SCREENSHOT) end
end)
console:log("Following battles in save state slot " .. SLOT .. ".")
