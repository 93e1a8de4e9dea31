-- Align columns of numbers, and write this page's entries for the search index.
-- Quarto's own index is full of code and raw TeX, and has no entry for a subsection, an option or a theorem.
if not quarto.doc.is_format("html:js") then
  return {}
end

local stringify = pandoc.utils.stringify
local SUBSCRIPTS = { i = "ᵢ", j = "ⱼ", k = "ₖ", m = "ₘ", n = "ₙ", r = "ᵣ", t = "ₜ", x = "ₓ" }
local PARTS = { course = "Course", guides = "Guides", benchmarks = "Benchmarks", reference = "Reference" }

-- Columns count from the right, since a label on the left may span several rows.
local function holds_numbers(rows, from_right)
  local found = false
  for _, row in ipairs(rows) do
    local cell = row.cells[#row.cells - from_right]
    local text = cell and stringify(cell.contents):gsub("NaN", ""):gsub("%de[-+]%d", "0") or ""
    if text:match("[A-Za-z\\]") then
      return false
    end
    found = found or text:match("%d")
  end
  return found
end

local function align(element)
  local rows = element.bodies[1] and element.bodies[1].body or {}
  for column, spec in ipairs(element.colspecs) do
    spec[1] = holds_numbers(rows, #element.colspecs - column) and pandoc.AlignRight or pandoc.AlignLeft
  end
  return element
end

local function read_frame(raw)
  if raw.text:match("<thead>") then
    local unaligned = raw.text:gsub(' style="[^"]*"', "")
    return pandoc.read(unaligned, "html").blocks
  end
end

-- A formula in Unicode, or dots for one that will not fit in a line of text.
local function readable(formula)
  local _, text = pandoc.log.silence(pandoc.write, pandoc.Pandoc(formula), "plain", { wrap_text = "none" })
  if formula.mathtype == "DisplayMath" or text:match("[\\$]") then
    return "…"
  end
  return (text:gsub("_%((.-)%)", SUBSCRIPTS):gsub("_%((.-)%)", "%1"):gsub("%^%((′+)%)", "%1"):gsub("\n", ""))
end

local function words(blocks)
  local lines = pandoc.List()
  local function collect(block)
    lines:insert(stringify(block:walk({ Math = readable })))
  end
  pandoc.Blocks(blocks):walk({ Para = collect, Plain = collect })
  return (table.concat(lines, " "):gsub("[&<]", { ["&"] = "&amp;", ["<"] = "&lt;" }))
end

local function write_index(document)
  local page = pandoc.path.make_relative(quarto.doc.input_file, quarto.project.directory):gsub("%.%w+$", ".html")
  local title = stringify(document.meta.title)
  local folder = page:match("^(%w+)/")
  if folder == "checks" then -- their headings would outrank the options that they test
    return
  end
  local crumbs = folder and { PARTS[folder] or "Appendix", title }
  local index = assert(io.open(quarto.project.directory .. "/search.jsonl", "a"))
  -- An exact match ranks first. A final space keeps a heading such as "Power" from tying with the function `power`.
  local tail = folder == "reference" and "" or " "
  local function write(href, section, blocks)
    local entry = { href = href, objectID = href, crumbs = crumbs, text = words(blocks), title = title .. tail }
    entry.section = section == "" and "" or section .. tail
    if entry.text ~= "" then
      index:write(quarto.json.encode(entry), "\n")
    end
  end

  -- A snippet starts at the first match, so an entry of the reference opens with its own name.
  local function opening(name, is_named)
    return pandoc.List(is_named and { pandoc.Para(name .. ":") } or {})
  end

  local href, section, blocks = page, "", opening(title, folder == "reference")
  blocks:insert(pandoc.Para(document.meta.description))
  for _, block in ipairs(document.blocks) do
    if block.t == "Header" then
      write(href, section, blocks)
      href, section = page .. "#" .. block.identifier, stringify(block:walk({ Math = readable }))
      blocks = opening(block.identifier, block.classes:includes("option"))
    elseif block.t == "Div" and block.classes:includes("statement") then
      write(page .. "#" .. block.identifier, stringify(block.content[1].content[1]), block.content)
    elseif not (block.t == "Div" and block.classes:includes("hidden")) then -- Quarto hides the sidebar's text there
      blocks:insert(block)
    end
  end
  write(href, section, blocks)
  index:close()
end

return { { Pandoc = write_index }, { RawBlock = read_frame }, { Table = align } }
