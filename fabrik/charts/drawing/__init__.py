"""Diagrams of charts: cut into sheets, and written as DOT or Mermaid."""
