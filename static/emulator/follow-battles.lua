-- For mGBA 0.10 or later, with an English Ruby, Sapphire, Emerald, FireRed or LeafGreen.
-- It saves a state in one slot whenever a battle asks you to choose, when the battle is over, and
-- when you get a badge. It changes nothing in the game, and sends nothing anywhere.
local SLOT = 9
local WITH_SCREENSHOT = 1 -- This also has mGBA compress the file.

local ruby = {late = 0x0300178C, battle = 0x03001BAD, busy = 0x02024A64, commands = 0x02023A60,
  battlers = 0x02024A80, badges = 0x02026A54, first_badge = 7}
local firered = {late = 0x0300310C, battle = 0x03003529, busy = 0x02023BC8, commands = 0x02022BC4,
  battlers = 0x02023BE4, save = 0x03005008, badges = 0xFE4, first_badge = 0}
local emerald = {late = 0x030022DC, battle = 0x030026F9, busy = 0x02024068, commands = 0x02023064,
  battlers = 0x02024084, save = 0x03005D8C, badges = 0x137C, first_badge = 7}
local games = {AXVE = ruby, AXPE = ruby, BPRE = firered, BPGE = firered, BPEE = emerald}

-- What the game waits for, and how many frames it takes to settle. Nothing in the middle of a turn.
local function moment(game)
  if emu:read8(game.battle) & 2 == 0 then
    local flags = emu:read16((game.save and emu:read32(game.save) or 0) + game.badges)
    return "badges " .. (flags >> game.first_badge & 0xFF), 60
  end
  local position = ({[1] = 0, [4] = 2})[emu:read32(game.busy)] -- Nobody else is still thinking.
  if not position then return end
  local command = game.commands + 512 * position
  local menu, is_forced = emu:read8(command), emu:read8(command + 1) & 0xF == 1
  local has_fainted = emu:read16(game.battlers + 88 * position + 0x28) == 0
  -- Loading a state can lead from one menu straight to another, which only the battlers tell.
  local where = position .. emu:readRange(game.battlers, 4 * 88)
  if menu == 0x12 or menu == 0x14 then return "move " .. where, 6 end
  if menu == 0x16 and is_forced and has_fainted then return "replace " .. where, 30 end
end

local last, frames = nil, 0
callbacks:add("frame", function()
  local game = games[emu:getGameCode():sub(-4)]
  -- In a frame that the game has not finished, a Pokémon may be half decrypted.
  if not game or emu:read8(game.late) & 1 == 1 then return end
  local now, wait = moment(game)
  frames = now == last and frames + 1 or 0
  last = now
  if frames == wait then emu:saveStateSlot(SLOT, WITH_SCREENSHOT) end
end)
console:log("Following battles in save state slot " .. SLOT .. ".")
