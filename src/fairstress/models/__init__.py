"""The Model protocol, the reading of a reply, and the back ends."""
