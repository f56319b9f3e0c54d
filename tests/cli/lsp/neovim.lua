-- Edits a file with Neovim's own client, and with the keys that the manual names. Neovim's columns count bytes.

local function wait_for(what, is_so)
  assert(vim.wait(60000, is_so, 10), what .. " never came in:\n" .. table.concat(vim.fn.getline(1, "$"), "\n"))
end

local function expect(found, wanted)
  assert(vim.deep_equal(found, wanted), "wanted " .. vim.inspect(wanted) .. ", but got " .. vim.inspect(found))
end

local function press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), "tx", false)
end

local function wait_for_marks(...)
  local wanted = { ... }
  wait_for("marks on " .. vim.inspect(wanted), function()
    return vim.deep_equal(wanted, vim.tbl_map(function(it)
      return vim.api.nvim_buf_get_text(0, it.lnum, it.col, it.end_lnum, it.end_col, {})[1]
    end, vim.diagnostic.get(0)))
  end)
end

vim.ui.select = function(items, _, choose) choose(items[1], 1) end
vim.ui.input = function(_, confirm) confirm("고래") end

vim.cmd.edit(vim.fn.fnameescape("상어 pond.rules"))
wait_for_marks("상어", "len")
press("2Ggra")
wait_for_marks("len")
press("3Ggra")
wait_for_marks()

wait_for("colours", function()
  local token = (vim.lsp.semantic_tokens.get_at_pos(0, 1, #'print "🦈🦈",') or {})[1]
  return token and token.type == "variable" and token.end_col == #'print "🦈🦈",상어들'
end)

press("2G$K")
wait_for("a hover", function() return vim.b.lsp_floating_preview end)
local hover = vim.fn.getbufline(vim.fn.winbufnr(vim.b.lsp_floating_preview), 1, "$")
assert(vim.list_contains(hover, "상어들: a number") and vim.list_contains(hover, "🦈의 수"), vim.inspect(hover))

-- Ctrl-] would give up after a second on a busy machine.
vim.lsp.buf.definition()
wait_for("a jump", function() return vim.fn.line(".") == 1 end)
expect(vim.api.nvim_win_get_cursor(0), { 1, #"let " })

-- The list comes while Neovim is in insert mode, so a timer ends that mode.
local accept = vim.uv.new_timer()
accept:start(10, 10, vim.schedule_wrap(function()
  if vim.fn.getline(4):find("상어들") and not accept:is_closing() then
    accept:close()
    vim.api.nvim_input("<Esc>")
  end
end))
vim.defer_fn(function() vim.cmd.cquit() end, 120000)
vim.api.nvim_feedkeys(vim.keycode('Goprint "🐋",상<C-x><C-o>'), "tx!", false)
expect(vim.fn.getline(4), 'print "🐋",상어들')

press("grn")
wait_for("the new name", function() return vim.fn.getline(4) == 'print "🐋",고래' end)

vim.lsp.buf.format({ timeout_ms = 60000 })
vim.cmd.write()
