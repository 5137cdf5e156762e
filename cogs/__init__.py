"""A file or a folder for each feature, with its commands, buttons, screens and chores."""
