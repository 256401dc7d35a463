"""The machine language: load a chart, and run it on `transitions`. It knows nothing of the game."""

from fabrik.charts.loading.loader import load_chart
from fabrik.charts.machine import Machine

__all__ = ["Machine", "load_chart"]
