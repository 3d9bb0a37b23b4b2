"""Icons and pictures, as items that a Frame can hold."""
