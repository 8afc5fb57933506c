"""Online play as a person meets it: inviting, joining, friends, and what it adds to the table."""
