"""A position as SVG and as text: for the page, its pictures, the terminal and notebooks."""
