"""Speed and memory, measured by hand. See docs/performance.md."""
