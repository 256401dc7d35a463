"""Text in any script, as glyphs in lines and pages. Lengths are in font sizes, and nothing here draws."""
