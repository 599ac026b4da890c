"""A module for each section of an event, which declares its entries and their fields."""
