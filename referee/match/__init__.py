"""A game in progress: seats, rounds and corrections. Nothing here touches a file or a clock."""
