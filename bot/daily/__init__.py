"""When a daily post is due, and the times and zones that say so."""
