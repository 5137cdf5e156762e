"""Small positions that each teach one kind of reasoning."""
