"""The event: a module for each section in sections/, and what reads them in parsing/."""
