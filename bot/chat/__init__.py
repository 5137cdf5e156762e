"""Messages as plain data: their parts, Discord's markdown, spoiler grids and the splitter."""
