"""What a host sets and sees: settings, the token, health and logs."""
