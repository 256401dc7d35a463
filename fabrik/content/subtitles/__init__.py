"""SRT and WebVTT files to cues."""
