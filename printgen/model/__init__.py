"""The event: a module for each section in sections/, and the kinds of field in parsing/."""
