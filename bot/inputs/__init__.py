"""What users ask for, read as they type it."""
