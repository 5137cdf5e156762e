"""The running bot: its client, its workers, and the life of the process."""
